import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { startServer } from '../../harness/server.js'
import { several, Table } from '../../harness/table.js'
import { makeKey, makeTable } from './founding.js'
import { Guest } from './guest.js'
import { castStrangers } from './strangers.js'
import { loadWire } from './wire.js'

export { openBattle, openSeatedBattle, startOnAutopilot } from './battle.js'

/** For the two fighters in turn. */
const ORDERS = [
  { action: 'attack', reaction: 'defend' },
  { action: 'attack', reaction: 'counter' },
]

/** The built command, as a host would run it. */
export async function start({ scratch, databaseUrl }) {
  await loadWire(scratch)
  return startServer(new URL('../../../bin/holmgang.js', import.meta.url), {
    PORT: '0',
    HOST: '127.0.0.1',
    DATA_DIR: mkdtempSync(join(scratch, 'data-')),
    // Set even when there is none, so that a database named in the caller's environment is never touched.
    DATABASE_URL: databaseUrl,
    PUBLIC_URL: undefined,
    RATE_FACTOR: '1000000',
    // A backup's work would be charged to whichever measure it fell in.
    DAILY_BACKUPS: '0',
    LOG_LEVEL: 'warn',
  })
}

let tablesMade = 0

/** The sample duel. Its clients take the servers in turn, so with two servers the players are on one each. */
export async function open(servers, spectators, { strangers = false } = {}) {
  const first = tablesMade++
  const originOf = (index) => servers[(first + index) % servers.length].origin
  const table = new GardTable()
  const admit = (index, credentials) => new Guest(originOf(index), credentials, table.heard).join()

  const key = makeKey()
  const { table: id, code } = await makeTable(originOf(0), key, 'gard')
  const gm = await admit(2, { role: 'gm', table: id, key })
  const fighters = strangers ? await castStrangers(gm) : Object.keys(gm.view.gm.library)
  const players = []
  for (const [seat, fighter] of fighters.entries()) {
    const player = await admit(seat, { role: 'player', code, key: makeKey() })
    await player.send({ type: 'takeSeat', fighter })
    await player.send({ type: 'giveOrders', fighter, orders: ORDERS[seat] })
    players.push(player)
  }
  const pass = gm.view.gm.watchPass
  const watchers = await several(spectators, (index) => admit(3 + index, { role: 'spectator', table: id, pass }))
  table.clients = [...players, gm, ...watchers]
  return table
}

class GardTable extends Table {
  rematches = 0

  get gm() {
    return this.clients[2]
  }

  get exchanges() {
    return this.gm.exchanges
  }

  async afterRound() {
    const { outcome, number } = this.gm.view.fight
    if (!outcome) return
    this.rematches += 1
    const begun = this.untilAll(({ view }) => view.fight.number > number)
    await Promise.all([begun, this.gm.send({ type: 'rematch', fight: number })])
  }
}
