import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { backUp, check, renewGmKey, restore } from '../src'
import { ARVE, bearer, ERIK, fighterOf, freshStore, openServer, openTable, storeAt, tempFolder } from './harness'

const guardOf = (client) => fighterOf(client, ARVE).guard.now
const refusalOf = async (client) => (await client.until(({ status }) => status === 'refused')).refusal.code

/** A duel with a sealed card in it, and the host's own way into its store. */
async function hosted(heartbeatMs = 20) {
  const table = await openTable({ heartbeatMs })
  const arve = await table.player(ARVE)
  await table.adjust(ARVE, 'guard', 20)
  await arve.answer({ card: 'advance' })
  const folder = tempFolder()
  return { table, arve, folder, file: join(folder, 'backup'), store: await storeAt(table.server.store) }
}

describe('P10 a backup', () => {
  test('that is made during play restores to another server, with its seats and sealed cards', async () => {
    const { table, arve, file, store } = await hosted()
    let isDone = false
    const playing = (async () => {
      for (let count = 0; !isDone; count += 1) await table.adjust(ERIK, 'guard', count % 20)
    })()
    expect(await backUp(store, file)).toEqual({ tables: 1, damaged: [] })
    isDone = true
    await playing

    // It moves a host's tables to SQLite from either store.
    const elsewhere = await freshStore('sqlite')
    expect(await restore(await storeAt(elsewhere), file)).toEqual({ tables: 1, damaged: [], left: [] })
    const returned = await (await openServer({ store: elsewhere })).connect(arve.credentials)
    expect([guardOf(returned), returned.prompt().answer['card@f2']]).toEqual([20, 'advance'])
  })

  test('restores under a running server, and a client that is ahead of it goes back, with nothing unsent', async () => {
    const { table, arve, file, store } = await hosted()
    const other = await openTable({ server: table.server })
    await backUp(store, file)
    const newer = await openTable({ server: table.server })
    await table.adjust(ARVE, 'guard', 5)
    await arve.caughtUp()
    arve.line.down()
    await arve.until(({ status }) => status === 'offline')
    const unsent = arve.tries({ type: 'answer', prompt: arve.prompt().id, answer: { card: 'retreat' } })

    const { replaced } = await restore(store, file)
    await table.gm.until((state) => state.status === 'live' && guardOf(state) === 20)
    arve.line.up()
    expect([await unsent, guardOf(arve), arve.prompt().answer['card@f2']]).toEqual(['stale', 20, 'advance'])
    await table.adjust(ARVE, 'guard', 7)
    await newer.adjust(ARVE, 'guard', 7)
    expect((await check(store)).tables.map(({ id }) => id).sort()).toEqual([table.id, other.id, newer.id].sort())

    await restore(store, replaced)
    await arve.until((state) => guardOf(state) === 5)
  })

  const edited = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()))
  test.each([
    ['is cut short', (bytes) => bytes.subarray(0, -6), 'is damaged'],
    ['is empty', () => '', 'is damaged'],
    ['lacks a commit', edited((text) => text.replace(/.*\n$/, '')), 'its history breaks off'],
    ['has a broken line', edited((text) => text.replace('"seq":2', '"seq":')), 'is damaged'],
    ['is something else', () => '{"format":"holmgang-table"}', 'is not a backup'],
    ['P9 is from a newer release', edited((text) => text.replace(/"version":\d+/, '"version":99')), 'has format 99'],
  ])('that %s never replaces a sound table', async (_, spoil, reason) => {
    const { table, file, folder, store } = await hosted()
    await backUp(store, file)
    writeFileSync(file, spoil(readFileSync(file)))
    const before = await store.heads([table.id])
    await expect(restore(store, file)).rejects.toThrow(reason)
    expect([await store.heads([table.id]), readdirSync(folder)]).toEqual([before, ['backup']])
  })

  test('can put back one table alone', async () => {
    const { table, file, store } = await hosted()
    const other = await openTable({ server: table.server })
    await backUp(store, file)
    const before = await store.heads([other.id])
    expect(await restore(store, file, table.gm.view.code.toLowerCase())).toMatchObject({ tables: 1 })
    expect(await store.heads([other.id])).toEqual(before)
    await expect(restore(store, file, 'nowhere')).rejects.toThrow('no table "nowhere"')
  })

  test.each([
    ['as it is written now', (text) => text],
    ['as the first release wrote it', (text) => text.replaceAll('\\u2028', '\u2028').replaceAll('\\u2029', '\u2029')],
  ])('with line separators in a note restores, %s', async (_, rewrite) => {
    const { table, file, store } = await hosted()
    await table.gm.must({ type: 'noteFighter', fighter: ARVE, note: 'One\u2028two\u2029three\r' })
    await backUp(store, file)
    expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/[\u2028\u2029\r]/)
    writeFileSync(file, edited(rewrite)(readFileSync(file)))
    const elsewhere = await storeAt(await freshStore())
    await restore(elsewhere, file)
    expect(await elsewhere.whole(table.id)).toEqual(await store.whole(table.id))
  })

  test('takes the name of an older backup, which is kept, but of no other file', async () => {
    const { table, file, store } = await hosted()
    await backUp(store, file)
    const older = readFileSync(file)
    await table.adjust(ARVE, 'guard', 1)
    await backUp(store, file)
    expect(readFileSync(`${file}.previous`)).toEqual(older)
    writeFileSync(file, 'My notes')
    await expect(backUp(store, file)).rejects.toThrow('is not a backup')
    expect(readFileSync(file, 'utf8')).toBe('My notes')
  })
})

test('a GM link from the host works at once on a running server, and the old one stops', async () => {
  // No heartbeat may find the new key first.
  const { table, store } = await hosted(600_000)
  const key = await renewGmKey(store, table.id)
  expect((await table.server.connect({ ...table.gm.credentials, key })).state.status).toBe('live')
  expect(await refusalOf(table.gm)).toBe('wrong-key')
})

describe('a table that is deleted', () => {
  const remove = ({ server, id }, key) =>
    fetch(`${server.origin}/api/tables/${id}`, { method: 'DELETE', headers: bearer(key) })

  test('P13 by its GM, and by nobody else, turns everyone away and leaves nothing', async () => {
    const { table, arve, store } = await hosted()
    const neighbour = await openTable({ server: table.server })
    for (const { key } of [arve.credentials, neighbour.gm.credentials])
      expect((await remove(table, key)).status).toBe(403)
    expect((await remove(table, table.gm.credentials.key)).status).toBe(200)

    expect([await refusalOf(arve), await refusalOf(table.gm)]).toEqual(['no-such-table', 'no-such-table'])
    expect((await table.server.wire(arve.credentials)).refusal.code).toBe('no-such-table')
    expect([await store.story(table.id, 1, 99, 99), await store.tableWithCode(arve.credentials.code)]).toEqual([
      [],
      undefined,
    ])
    await neighbour.adjust(ARVE, 'guard', 1)
  })

  test('by the host is noticed by a running server', async () => {
    const { table, arve, store } = await hosted()
    await store.remove(table.id)
    expect(await refusalOf(arve)).toBe('no-such-table')
  })
})
