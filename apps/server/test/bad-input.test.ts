import { makeKey } from '@holmgang/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARVE, ERIK, openTable, sheet, storeAt } from './harness'

const weapons = [{ name: 'Seax', length: 'dagger', skill: 'oneHanded', damage: '1d6' }]
const GOOD = [
  { type: 'freeSeat', fighter: ARVE },
  { type: 'answer', prompt: '1.2', answer: { card: 'hold' } },
  { type: 'giveOrders', fighter: ERIK, orders: { action: 'attack' } },
  { type: 'saveFighter', system: 'gard', sheet: sheet('Tyra', { weapons, skills: { oneHanded: 9 } }) },
  { type: 'passDays', days: 2 },
  { type: 'startFight', system: 'gard', fighters: [ARVE, ERIK], pairs: [{ between: [ARVE, ERIK], distance: 'pole' }] },
  { type: 'rule', fight: 1, ruling: { type: 'adjust', fighter: ARVE, track: 'guard', to: 3 } },
  { type: 'rule', fight: 1, ruling: { type: 'place', pair: [ARVE, ERIK], distance: 'pole' } },
  { type: 'rule', fight: 1, ruling: { type: 'settle', settings: { movement: 'extended' } } },
  { type: 'renameTable', name: 'Holm' },
  { type: 'rollFor', prompt: '1.2' },
  { type: 'pressOn', fighter: ERIK, on: true },
  { type: 'control', fighters: [ERIK], pilot: 'wary', dice: 'next', veiled: false },
  { type: 'settleRequest', fight: 1, fighter: ARVE, granted: true },
  { type: 'roll', expression: '2d6', secret: true },
  { type: 'admitFighter', phone: 'phone', admitted: true },
  { type: 'handSeat', fighter: ARVE, phone: 'phone' },
  { type: 'removePlayer', phone: 'phone' },
  { type: 'addFighters', system: 'gard', sheets: [sheet('Ketil')] },
  { type: 'copyFighter', fighter: ERIK },
  { type: 'noteFighter', fighter: ERIK, note: 'Sly' },
  { type: 'saveEncounter', name: 'Ford', system: 'gard', fighters: [ARVE], reserve: [ERIK], settings: {} },
  { type: 'reserve', fight: 1, fighter: 'f3', reserved: true },
  { type: 'bringIn', fight: 1, fighter: 'f3' },
  { type: 'undo', fight: 1, steps: [1] },
  { type: 'redo', fight: 1, step: 1 },
  { type: 'pause', fight: 1, paused: true, fighter: ARVE },
  { type: 'spotlight', fight: 1, fighter: ARVE },
]

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('__proto__', 'constructor', 'f0', ARVE, '', -1, 0.5, 1e308, null, [], {}, Buffer.from('bytes')),
  fc.constant(JSON.parse('{"__proto__": {"card": "hold"}, "toString": 1}')),
)

/** The value with one of its parts, at any depth, swapped for junk. */
function spoiled(value) {
  if (typeof value !== 'object') return junk
  const withPart = (key) => (part) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part })
  return fc.oneof(junk, ...Object.keys(value).map((key) => spoiled(value[key]).map(withPart(key))))
}

function expectClear({ reason: _, ...refusal }) {
  expect(refusal).toEqual({
    code: expect.not.stringMatching(/server-fault|not-saved/),
    message: expect.stringMatching(/\w/),
  })
}

test.each([
  ['in a fight', () => undefined],
  ['between fights', ({ gm }) => gm.must({ type: 'closeFight', fight: 1 })],
])('P15 a spoiled command %s is carried out, or gets a clear refusal and changes nothing', async (_, prepare) => {
  const table = await openTable()
  await prepare(table)
  const wire = await table.server.wire(table.gm.credentials)
  const store = await storeAt(table.server.store)
  const commits = async () => (await store.heads([table.id])).get(table.id).seq
  let refusals = 0

  for (const command of fc.sample(fc.oneof(...GOOD.map(spoiled)), 1200)) {
    const [stored, heard] = [await commits(), wire.heard.length]
    const { ok, refusal } = await wire.send(command)
    if (ok) continue
    refusals += 1
    expectClear(refusal)
    expect([await commits(), wire.heard.length]).toEqual([stored, heard + 1])
  }
  expect(refusals).toBeGreaterThan(800)
})

test('P15 messages of any name and shape, with or without an ack, leave the table as it was', async () => {
  const { server, gm } = await openTable()
  const [before, wire] = [gm.view, await server.wire(gm.credentials)]
  const names = fc.constantFrom('command', 'sync', 'addresses', 'error', 'snapshot', '__proto__', 7)
  for (const [name, parts] of fc.sample(fc.tuple(names, fc.array(junk, { maxLength: 3 })), 200)) {
    wire.socket.emit(name, ...parts)
    expectClear((await wire.ask('command', ...parts)).refusal)
  }
  expect(await gm.caughtUp()).toEqual(before)
})

test('P15 an answer nested too deep to print gets a clear refusal', async () => {
  const { server, gm } = await openTable()
  const { socket } = await server.wire(gm.credentials)
  const card = '['.repeat(25_000) + ']'.repeat(25_000)
  // socket.io cannot encode this, so the packet is written by hand, and its ack is read the same way.
  const reply = new Promise((resolve) => socket.io.engine.once('message', resolve))
  socket.io.engine.write(
    `27["command",{"id":"deep","command":{"type":"answer","prompt":"1.2","answer":{"card":${card}}}}]`,
  )
  expectClear(JSON.parse((await reply).slice(2))[0].refusal)
})

test('P15 a packet that is not of the protocol ends only its own connection', async () => {
  const table = await openTable()
  const wire = await table.server.wire(table.asPlayer())
  wire.socket.io.engine.write('2{"not a list')
  await wire.closed
  expect(await table.gm.tries({ type: 'renameTable', name: 'Still here' })).toBe('ok')
})

test('P15 spoiled credentials get a clear refusal', async () => {
  const table = await openTable()
  const { code } = table.asPlayer()
  const anyRole = [table.gm.credentials, table.asSpectator(), { role: 'player', code }]
  for (const credentials of fc.sample(fc.oneof(...anyRole.map(spoiled)), 60)) {
    const { refusal } = await table.server.wire(credentials)
    expectClear(refusal)
  }
  expect((await table.server.wire({ ...table.asPlayer(), version: 0 })).refusal.code).toBe('old-page')
})

test('P15 a bad request for a table gets a clear refusal', async () => {
  const { server } = await openTable()
  const bodies = ['', '{', '[]', 'null', { key: makeKey() }, { key: makeKey(), name: 'Holm', sample: 'constructor' }]
  for (const body of bodies) {
    const { status, refusal } = await server.post('/api/tables', body)
    expect(status).toBe(400)
    expectClear(refusal)
  }
})

test.each([
  ['is no JSON', () => '{', 'server-fault'],
  ['lacks a part', (state) => state.replace('"subFights"', '"gone"'), 'closed'],
])('P15 a table whose stored data %s does not trouble another', async (_, damage, outcome) => {
  const damaged = await openTable({ env: { LOG_LEVEL: 'silent' } })
  const { server } = damaged
  const sound = await openTable({ server })
  damaged.gm.close()
  await server.stop()
  const store = await storeAt(server.store)
  const { checkpoint, ...whole } = await store.whole(damaged.id)
  await store.put({ ...whole, checkpoint: { ...checkpoint, state: damage(checkpoint.state) } }, 'replacing')
  await server.start()

  expect((await server.wire(damaged.gm.credentials)).refusal.code).toBe(outcome)
  expect(await sound.gm.tries({ type: 'renameTable', name: 'Still here' })).toBe('ok')
})
