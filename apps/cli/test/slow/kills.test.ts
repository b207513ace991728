import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { advanced } from '../../../../packages/client/src/replica'
import { startPostgres } from '../../../../scripts/postgres.js'
import { openStore, readConfig } from '../../../server/src'
import { ARVE, built, ERIK, openServer, openTable, tempFolder } from '../../../server/test/harness'

/** KILLS=100 is the full run. */
const KILLS = Number(process.env.KILLS ?? 10)
const TABLES = 8
const ORDERS = { action: 'attack', reaction: 'defend' }

/** Two players with orders and their GM, who remember every command that was acknowledged and all that they saw. */
async function duellists(server) {
  const table = await openTable({ server })
  const clients = [table.gm, await table.player(ARVE), await table.player(ERIK)]
  for (const [at, fighter] of [ARVE, ERIK].entries())
    await clients[at + 1].must({ type: 'giveOrders', fighter, orders: ORDERS })
  for (const client of clients) client.close()
  return { id: table.id, seats: clients.map(({ credentials }) => credentials), acknowledged: [], sent: 0 }
}

/** Bare sockets, which resend nothing that could hide a loss. */
async function sitDown(server, duel) {
  return Promise.all(
    duel.seats.map(async (credentials) => {
      const wire = await server.wire(credentials)
      const seat = { wire, replica: wire.snapshot }
      for (const [name, update] of wire.heard) if (name === 'update') seat.replica = advanced(seat.replica, update)
      wire.socket.on('update', (update) => (seat.replica = advanced(seat.replica, update)))
      return seat
    }),
  )
}

/** Plays round after round, and fight after fight, until the server dies. */
async function play(duel, [gm, ...players], onAck) {
  for (let turn = 0; ; turn += 1) {
    const seat = gm.replica.view.fight.outcome ? gm : players[turn % 2]
    // An ack comes behind all that was sent before it.
    if (!(await seat.wire.ask('addresses').catch(() => false))) return
    const {
      outcome,
      number,
      prompts: [prompt],
    } = seat.replica.view.fight
    if (seat === gm ? !outcome : !prompt || prompt.sealed) continue
    const command = outcome
      ? { type: 'rematch', fight: number }
      : { type: 'answer', prompt: prompt.id, answer: { card: 'advance' } }
    const id = `command ${++duel.sent}`
    const ack = await seat.wire.send(command, id).catch(() => undefined)
    if (!ack || ack.refusal?.code === 'not-saved') return
    expect(ack).toEqual({ ok: true })
    duel.acknowledged.push(id)
    onAck()
  }
}

async function expectNothingLost(store, duel, before, after) {
  const stored = (await store.whole(duel.id)).commits.map(({ command }) => command.split('/')[1])
  const acknowledged = new Set(duel.acknowledged)
  expect(stored.filter((id) => acknowledged.has(id))).toEqual(duel.acknowledged)
  // Nor was anyone shown a round that the store does not have.
  for (const [at, { replica: seen }] of before.entries()) {
    const { view, story } = after[at].replica
    expect(view.fight.number).toBeGreaterThanOrEqual(seen.view.fight.number)
    if (view.fight.number === seen.view.fight.number && seen.story.length > 0)
      expect(story).toContainEqual(seen.story.at(-1))
  }
}

async function onPostgres() {
  const postgres = await startPostgres()
  onTestFinished(postgres.stop)
  return { settings: { DATABASE_URL: postgres.url }, postgres }
}

test.each([
  ['SQLite', () => ({ settings: { DATA_DIR: tempFolder() } })],
  ['PostgreSQL', onPostgres],
])(`P1 on %s, ${KILLS} kills under load lose no acknowledged command`, async (_, prepare) => {
  const { settings, postgres } = await prepare()
  const server = await openServer({ store: settings, launch: built })
  const duels = []
  while (duels.length < TABLES) duels.push(await duellists(server))
  const sitAll = () => Promise.all(duels.map((duel) => sitDown(server, duel)))

  let seats = await sitAll()
  const moments = fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 10, max: 200 }), fc.nat(10))), KILLS)
  for (const [kill, [acksBefore, thenMs]] of moments.entries()) {
    // Every fifth time the database goes down with the server.
    const database = kill % 5 === 4 ? postgres : undefined
    const killAll = () => setTimeout(thenMs).then(() => Promise.all([server.stop(), database?.crash()]))
    let acks = 0
    const killing = []
    const onAck = () => ++acks === acksBefore && killing.push(killAll())
    await Promise.all(duels.map((duel, at) => play(duel, seats[at], onAck)))
    await Promise.all(killing)
    await database?.start()
    await server.start()

    const before = seats
    seats = await sitAll()
    // Kept open over a kill, it would spare SQLite its recovery.
    const store = await openStore(readConfig(settings))
    for (const [at, duel] of duels.entries()) await expectNothingLost(store, duel, before[at], seats[at])
    await store.close()
  }
  const commands = duels.flatMap(({ acknowledged }) => acknowledged).length
  console.log(`${commands} commands were acknowledged, and all are stored.`)
  expect(commands).toBeGreaterThan(KILLS * 10)
})
