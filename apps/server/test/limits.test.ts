import { makeKey } from '@holmgang/client'
import { LIMITS } from '@holmgang/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ARVE, openServer, openTable, sheet } from './harness'

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))
const naming = (code, limit) => ({ code, message: expect.stringContaining(String(limit)) })

async function tableOfHeroes(count) {
  const table = await openTable({ empty: true })
  const ack = await table.post({ type: 'addFighters', system: 'gard', sheets: Array(count).fill(sheet('Thrall')) })
  expect(ack.ok).toBe(true)
  return table
}

test('a library holds 2,000 fighters, who can still be edited when it is full', async () => {
  const { gm } = await tableOfHeroes(1999)
  const save = { type: 'saveFighter', system: 'gard', sheet: sheet('Tyra') }
  await gm.must(save)
  expect((await gm.send(save)).refusal).toEqual(naming('library-full', 2000))
  await gm.must({ ...save, fighter: 'f7' })
})

test('a fight takes 200 fighters at most', async () => {
  const { gm } = await openTable({ empty: true })
  const fighters = await times(201, (index) => `f${index + 1}`)
  expect((await gm.send({ type: 'startFight', system: 'gard', fighters })).refusal).toEqual(naming('invalid', 200))
})

test('a table has 50 seats, and a crowd of onlookers cannot keep a seated player out', async () => {
  const table = await tableOfHeroes(52)
  const phones = await times(51, table.asPlayer)
  async function sitAndLeave(phone, number) {
    const { send, socket } = await table.server.wire(phone)
    const { refusal } = await send({ type: 'takeSeat', fighter: `f${number}` })
    socket.disconnect()
    return refusal
  }
  for (let seat = 0; seat < 50; seat += 1) expect(await sitAndLeave(phones[seat], seat + 1)).toBeUndefined()
  expect(await sitAndLeave(phones[50], 51)).toEqual(naming('table-full', 50))
  expect(await sitAndLeave(phones[0], 51)).toBeUndefined()

  await table.gm.until(({ view }) => view.roster.f51?.player === 'asleep')
  const onlookers = await times(100, () => table.server.wire(table.asPlayer()))
  expect(onlookers.filter(({ refusal }) => refusal)).toEqual([])
  expect((await table.server.wire(table.asPlayer())).refusal.code).toBe('table-full')
  expect((await table.server.wire(phones[0])).refusal).toBeUndefined()
  await table.server.stop()
})

test('a table has room for 1,000 spectators, however many come at once', async () => {
  const table = await openTable()
  const watch = () => table.server.wire(table.asSpectator())
  for (let batch = 0; batch < 9; batch += 1) await times(110, watch)
  const refused = (await times(15, watch)).flatMap(({ refusal }) => refusal ?? [])
  expect(refused).toEqual(Array(5).fill(naming('table-full', 1000)))
  expect((await table.gm.caughtUp()).gm.spectators).toBe(1000)
  await table.player(ARVE)
  await table.server.stop()
})

test('a name has 80 characters at most', async () => {
  const { gm } = await openTable()
  await gm.must({ type: 'renameTable', name: 'å'.repeat(80) })
  expect((await gm.send({ type: 'renameTable', name: 'å'.repeat(81) })).refusal).toEqual(naming('invalid', 80))
})

test.each([
  ['a note', 10_000, (note) => ({ type: 'noteFighter', fighter: ARVE, note })],
  ['a request', 500, (text) => ({ type: 'ask', fight: 1, fighter: ARVE, request: { type: 'words', text } })],
])('%s has %i characters at most', async (what, most, saying) => {
  const table = await openTable()
  const sender = what === 'a note' ? table.gm : await table.player(ARVE)
  await sender.must(saying('å'.repeat(most)))
  expect((await sender.send(saying('å'.repeat(most + 1)))).refusal).toEqual(naming('invalid', most))
})

test('a library holds 200 encounters, which can still be replaced when it is full', async () => {
  const { gm } = await openTable()
  const save = (name) => ({ type: 'saveEncounter', name, system: 'gard', fighters: [ARVE] })
  await times(200, (index) => gm.must(save(`Ambush ${index}`)))
  expect((await gm.send(save('One more'))).refusal).toMatchObject(naming('library-full', 200))
  await gm.must(save('Ambush 7'))
})

test('a message has 64 kB at most', async () => {
  const { server, gm } = await openTable()
  const rename = (bytes) => ({ type: 'renameTable', name: 'å'.repeat(bytes / 2) })
  expect((await gm.send(rename(63_800))).refusal).toEqual(naming('invalid', 80))
  expect((await gm.send(rename(64_000))).refusal).toEqual(naming('invalid', 64_000))
  expect(await server.post('/api/tables', rename(64_000))).toEqual({ status: 413, refusal: naming('invalid', 64_000) })
  const wire = await server.wire(gm.credentials)
  expect((await wire.send(rename(64_000))).refusal).toEqual(naming('invalid', 64_000))
  await expect(wire.send(rename(2_000_000))).rejects.toThrow('disconnected')
  expect(wire.heard.at(-1)).toEqual(['dismissed', naming('invalid', 64_000)])
})

test('a connection may send a burst of 100 commands, and 20 a second after that', async () => {
  const { server, gm } = await openTable({ env: { RATE_FACTOR: '1' } })
  const wire = await server.wire(gm.credentials)
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const burst = () => times(101, () => wire.send({ type: 'passDays', days: 1 }))
  const tooFast = (acks) => acks.map(({ refusal }) => refusal).filter(({ code }) => code === 'too-fast')

  expect(tooFast(await burst())).toEqual([naming('too-fast', 20)])
  expect(await wire.ask('addresses')).toEqual([])
  await gm.must({ type: 'renameTable', name: 'Another connection' })
  vi.setSystemTime(Date.now() + 5001)
  expect(tooFast(await burst())).toHaveLength(1)
})

test('an address may make 200 tables in an hour', async () => {
  const server = await openServer({ env: { RATE_FACTOR: '1' } })
  const make = () => server.post('/api/tables', { key: makeKey(), name: 'Holm' })
  for (let made = 0; made < 200; made += 1) expect((await make()).status).toBe(201)
  expect(await make()).toEqual({ status: 429, refusal: naming('too-many-tables', 200) })
})

test('a snapshot carries only the tail of the story', async () => {
  const table = await openTable()
  const told = LIMITS.storyTail + 5
  for (let count = 1; count <= told; count += 1) await table.adjust(ARVE, 'guard', count % 2)
  const { story } = (await table.spectator()).state
  expect(table.gm.state.story).toHaveLength(told)
  expect(story).toEqual(table.gm.state.story.slice(5))
})
