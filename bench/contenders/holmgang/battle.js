import { several, Table } from '../../harness/table.js'
import { makeKey, makeTable } from './founding.js'
import { Guest } from './guest.js'

/** As many sheets as a socket message holds. */
const BATCH = 25
const QUICKEST_PACE = 100

/** The GM of a system's sample battle. */
export async function openBattle({ origin }, system, heard = () => {}) {
  const key = makeKey()
  const { table } = await makeTable(origin, key, system, 'battle')
  return new Guest(origin, { role: 'gm', table, key }, heard).join()
}

/** Closes the sample battle, adds `copies` of its fighters on alternate sides, and has the last `count` fight on autopilot. */
export async function startOnAutopilot(gm, system, copies, count) {
  const { pilot } = Object.values(gm.view.roster).find((entry) => entry.pilot)
  await gm.send({ type: 'closeFight', fight: gm.view.fight.number })
  const samples = Object.values(gm.view.gm.library).map(({ sheet }) => sheet)
  const sheetAt = (at) => ({ ...samples[at % samples.length], name: `No. ${at}`, side: at % 2 ? 'enemies' : 'heroes' })
  const sheets = Array.from({ length: copies }, (_, at) => sheetAt(at))
  for (let at = 0; at < sheets.length; at += BATCH) {
    await gm.send({ type: 'addFighters', system, sheets: sheets.slice(at, at + BATCH) })
  }
  const fighters = Object.keys(gm.view.gm.library).slice(-count)
  await gm.send({ type: 'control', fighters, pilot })
  await gm.send({ type: 'setTempo', pace: QUICKEST_PACE, timer: 0 })
  await gm.send({ type: 'startFight', system, fighters })
  return fighters
}

/** A paused Gard battle, all on autopilot, in which each phone has a hero's seat. */
export async function openSeatedBattle(server, count, phones) {
  const battle = new Battle()
  const gm = await openBattle(server, 'gard', battle.heard)
  battle.clients = [gm]
  const fighters = await startOnAutopilot(gm, 'gard', count, count)
  await battle.setPaused(true)

  const { pilot } = gm.view.roster[fighters[0]]
  const heroes = fighters.filter((id) => gm.view.roster[id].side === 'heroes')
  const players = await several(phones, async (index) => {
    const credentials = { role: 'player', code: gm.view.code, key: makeKey() }
    const phone = await new Guest(server.origin, credentials, battle.heard).join()
    await gm.send({ type: 'handSeat', fighter: heroes[index], phone: phone.view.phone.id })
    return phone
  })
  // A fighter's autopilot is switched off when a phone takes the seat.
  await gm.send({ type: 'control', fighters, pilot })
  battle.clients.push(...players)
  const isSeated = (view) => heroes.some((id) => view.roster[id].player === 'you')
  await battle.untilAll(({ view }) => view.gm || isSeated(view))
  return battle
}

class Battle extends Table {
  get gm() {
    return this.clients[0]
  }

  /** Nobody plays a card by hand, so each passage that reveals some is a beat. */
  get beats() {
    return this.gm.revealingPassages
  }

  /** Plays at least this many. It begins and ends in a pause that all have seen, so no beat is counted in part. */
  async playBeats(count) {
    const goal = this.beats + count
    await this.setPaused(false)
    await this.untilAll((client) => client !== this.gm || this.beats >= goal || client.view.fight.outcome)
    if (this.beats < goal) throw new Error('the battle ended too soon')
    await this.setPaused(true)
  }

  async setPaused(paused) {
    const seen = this.untilAll(({ view }) => (view.fight.paused === 'gm') === paused)
    await Promise.all([seen, this.gm.send({ type: 'pause', fight: this.gm.view.fight.number, paused })])
  }
}
