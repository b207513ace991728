import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { StartError } from '../src'
import { openSqlite } from '../src/store/sqlite'
import { emptyTable } from '../src/table/state'
import { openClockwork, tempFolder } from './harness'

const tableWith = (code) => ({
  state: emptyTable({ name: 'Holm', code, gmKeyHash: 'hash', watchPass: 'pass' }),
  story: [],
})
const renaming = (seq, command) => ({ seq, command, events: [{ type: 'set', to: { name: command } }] })
const contentsOf = (folder) => readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'hex')])

async function storeOfTwoTables() {
  const store = openSqlite(tempFolder())
  onTestFinished(store.close)
  await store.create('one', tableWith('BBBBB'))
  await store.create('two', tableWith('CCCCC'))
  return store
}

test('no two tables share an id or a code', async () => {
  const store = await storeOfTwoTables()
  expect(await store.create('one', tableWith('DDDDD'))).toBe(false)
  expect(await store.create('three', tableWith('BBBBB'))).toBe(false)
  expect(await store.tableWithCode('BBBBB')).toBe('one')
  expect(await store.load('three')).toBeUndefined()
})

test('among commits that share a transaction, a duplicate or a conflict fails alone', async () => {
  const store = await storeOfTwoTables()
  const outcomes = await Promise.all([
    store.commit('one', renaming(1, 'a')),
    store.commit('one', renaming(2, 'a')),
    store.commit('one', renaming(1, 'b')),
    store.commit('two', renaming(1, 'a')),
  ])
  expect(outcomes).toEqual(['stored', 'duplicate', 'conflict', 'stored'])
  expect(await store.commitsAfter('one', 0)).toEqual([{ seq: 1, events: [{ type: 'set', to: { name: 'a' } }] }])
})

test('a table’s old code still leads to it, and no table can take another’s', async () => {
  const store = await storeOfTwoTables()
  expect(await store.commit('one', { ...renaming(1, 'a'), code: 'CCCCC' })).toBe('conflict')
  expect(await store.commit('one', { ...renaming(1, 'a'), code: 'DDDDD' })).toBe('stored')
  expect(await Promise.all(['BBBBB', 'CCCCC', 'DDDDD'].map(store.tableWithCode))).toEqual(['one', 'two', 'one'])
})

test('P8 a command that cannot be stored is refused and not shown, and play goes on when it can', async () => {
  const { gm, store } = await openClockwork()
  const [before, roll] = [gm.view, { type: 'roll', expression: 'd20' }]
  vi.spyOn(store, 'commit').mockRejectedValueOnce(new Error('The disk is full'))
  expect([(await gm.send(roll)).refusal.code, gm.view]).toEqual(['not-saved', before])
  await gm.must(roll)
  expect(gm.view.rolls).toHaveLength(1)
})

test('P9 newer data is refused, untouched', async () => {
  const folder = tempFolder()
  await openSqlite(folder).close()
  const newer = new Database(join(folder, 'holmgang.sqlite'))
  newer.pragma('user_version = 999')
  newer.close()
  const before = contentsOf(folder)

  expect(() => openSqlite(folder)).toThrow(/has format 999.*Upgrade Holmgang/)
  expect(contentsOf(folder)).toEqual(before)
})

test('a file that is no database is refused, untouched', () => {
  const folder = tempFolder()
  writeFileSync(join(folder, 'holmgang.sqlite'), 'These are my notes.'.repeat(50))
  const before = contentsOf(folder)
  expect(() => openSqlite(folder)).toThrow(StartError)
  expect(contentsOf(folder)).toEqual(before)
})

test('the data folder is made if it is missing, and one that cannot be made is named', async () => {
  const folder = join(tempFolder(), 'deep', 'down')
  await openSqlite(folder).close()
  expect(readdirSync(folder)).toEqual(['holmgang.sqlite'])
  expect(() => openSqlite(join(folder, 'holmgang.sqlite'))).toThrow(/Cannot open .*down.* Check DATA_DIR/)
})
