import { statSync } from 'node:fs'
import { join } from 'node:path'
import { makeKey } from '@holmgang/client'
import { LIMITS } from '@holmgang/protocol'
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest'
import { Capacity } from '../src/store/capacity'
import { ARVE, alter, bearer, freshStore, lower, openServer, openTable, sheet, storeAt } from './harness'

const NOTING = { type: 'noteFighter', fighter: ARVE, note: 'x'.repeat(10_000) }
const PROPOSING = { type: 'proposeFighter', system: 'gard', sheet: sheet('Runa') }
const remove = ({ server, id, gm }) =>
  fetch(`${server.origin}/api/tables/${id}`, { method: 'DELETE', headers: bearer(gm.credentials.key) })

/** Gives the code of the refusal that ends it. */
async function untilRefused(client, command) {
  for (;;) {
    const result = await client.tries(command)
    if (result !== 'ok') return result
  }
}

test.each([
  ['table', 'storage-full', {}],
  ['server', 'server-full', { MAX_STORAGE_MB: '1' }],
])('P20 on a full %s the GM can still shut people out', async (_, code, env) => {
  if (code === 'storage-full') lower('storedBytes', 64_000)
  const table = await openTable({ env })
  const arve = await table.player(ARVE)
  expect(await untilRefused(table.gm, NOTING)).toBe(code)
  await table.gm.must({ type: 'removePlayer', phone: arve.view.phone.id })
  await table.gm.must({ type: 'lockTable', locked: true })
  for (const type of ['renewCode', 'renewWatchLink']) await table.gm.must({ type })
  await table.gm.must({ type: 'renewGmKey', key: makeKey() })
  expect((await arve.until(({ status }) => status === 'refused')).refusal.code).toBe('removed')
})

test('P23 a table keeps its room though the store is measured before it is written', async () => {
  const capacity = new Capacity(await storeAt(await freshStore()), 100e6)
  await capacity.addTable(50e6, () => capacity.look())
  expect(capacity.hasRoomForTable(50e6)).toBe(false)
  // Nothing was written after all, which the very next look finds.
  await capacity.look()
  expect(capacity.hasRoomForTable(50e6)).toBe(true)
})

describe('P23 phones with no seat', () => {
  test('share a small allowance, under any keys and across a restart, which keeps no player out', async () => {
    lower('guestBytes', 20_000)
    const table = await openTable()
    expect(await untilRefused(await table.player(), PROPOSING)).toBe('guests-full')
    await table.server.restart()
    expect(await (await table.player()).tries(PROPOSING)).toBe('guests-full')
    await (await table.player(ARVE)).answer({ card: 'hold' })

    await table.gm.must({ type: 'renewCode' })
    const guest = await table.server.connect({ ...table.asPlayer(), code: table.gm.view.code })
    await guest.must(PROPOSING)
  })

  test('cannot fill a table with commands that change nothing', async () => {
    lower('guestBytes', 20_000)
    const guest = await (await openTable()).player()
    expect(await untilRefused(guest, { type: 'control', fighters: [] })).toBe('guests-full')
  })

  test('get no new burst by connecting again under a new key', async () => {
    const table = await openTable({ env: { RATE_FACTOR: '1' } })
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const first = await table.server.wire(table.asPlayer())
    await Promise.all(
      Array.from({ length: LIMITS.commandBurst }, () => first.send({ type: 'takeSeat', fighter: 'f99' })),
    )
    expect((await (await table.server.wire(table.asPlayer())).send(PROPOSING)).refusal.code).toBe('too-fast')
  })
})

describe('P23 a cap on all storage', () => {
  test('stops new tables and then play, shows in /health, and is freed by deleting', async () => {
    const table = await openTable({ env: { MAX_STORAGE_MB: '1' } })
    const { server } = table
    const other = await openTable({ server })
    const make = () => server.post('/api/tables', { key: makeKey(), name: 'Holm' })
    expect(await untilRefused(table.gm, NOTING)).toBe('server-full')
    await server.restart()
    expect(await make()).toMatchObject({ status: 507, refusal: { code: 'server-full' } })
    expect([await other.gm.tries(NOTING), (await fetch(`${server.origin}/health`)).status]).toEqual([
      'server-full',
      503,
    ])

    expect((await remove(table)).status).toBe(200)
    expect([await other.gm.tries(NOTING), (await make()).status, await server.get('/health')]).toEqual([
      'ok',
      201,
      { status: 'ok' },
    ])
  })

  test('refuses an import that would not fit', async () => {
    const table = await openTable()
    await table.gm.must({ type: 'addFighters', system: 'gard', sheets: Array(100).fill(sheet('Runa')) })
    for (const fighter of Object.keys(table.gm.view.gm.library)) await table.gm.must({ ...NOTING, fighter })
    const small = await openServer({ env: { MAX_STORAGE_MB: '1' } })
    expect((await small.post('/api/archives', await table.archive(), bearer(makeKey()))).refusal.code).toBe(
      'server-full',
    )
  })
})

test.runIf(inject('store') === 'sqlite')('P23 deleting a table gives its space back to the disk', async () => {
  const table = await openTable()
  for (let count = 0; count < 300; count += 1) await table.gm.must(NOTING)
  const onDisk = () =>
    ['', '-wal'].reduce(
      (sum, end) => sum + statSync(join(table.server.store.DATA_DIR, `holmgang.sqlite${end}`)).size,
      0,
    )
  expect(onDisk()).toBeGreaterThan(3_000_000)
  await remove(table)
  expect(onDisk()).toBeLessThan(100_000)
})

test('untouched practice and challenge tables go when the host asks, and no others', async () => {
  const server = await openServer()
  const make = async (kind) =>
    (await server.post('/api/tables', { key: makeKey(), name: 'Holm', sample: 'gard', kind })).table
  const [own, gauntlet, ...passing] = [
    await make('duel'),
    await make('gauntlet'),
    await make('practice'),
    await make('challenge'),
  ]
  for (const rows of ['tables', 'commits'])
    await alter(server.store, `UPDATE ${rows} SET made_at = ${Date.now() - 8 * 86_400_000}`)
  const recent = await make('practice')
  const store = await storeAt(server.store)
  const ids = async () => (await store.list()).map(({ id }) => id).sort()

  await server.restart()
  await server.stop()
  expect(await ids()).toEqual([own, gauntlet, ...passing, recent].sort())
  await openServer({ store: server.store, env: { EXPIRE_DAYS: '7' } })
  await expect.poll(ids, { timeout: 30_000 }).toEqual([own, gauntlet, recent].sort())
})
