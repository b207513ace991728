import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { describe, expect, inject, test } from 'vitest'
import { backUp, check, mend, openStore, readConfig, reading, rebuildIfDamaged, renewGmKey, restore } from '../src'
import {
  ARVE,
  alter,
  ERIK,
  fighterOf,
  freshStore,
  openServer,
  openTable,
  pick,
  seededDraw,
  sheet,
  storeAt,
  tempFolder,
} from './harness'

const PAGE = 4096
const fileOf = ({ DATA_DIR }) => join(DATA_DIR, 'holmgang.sqlite')
const backUpAt = (settings, file) => reading(readConfig(settings), (reader) => backUp(reader, file))

/** Five tables whose rows lie among each other's, on a server that has then stopped. Two are past their first checkpoint. */
async function stocked() {
  const server = await openServer({ env: { LOG_LEVEL: 'silent' } })
  const tables = []
  for (const system of ['gard', 'gard', 'veus', 'hackmaster', 'got']) tables.push(await openTable({ server, system }))
  for (let step = 0; step < 110; step += 1) {
    for (const table of tables.slice(0, 2)) await table.adjust(ARVE, 'guard', step % 20)
    const note = { type: 'noteFighter', fighter: ERIK, note: `${step} `.repeat(step % 30 === 0 ? 2000 : 3) }
    if (step % 10 === 0) for (const { gm } of tables.slice(2)) await gm.must(note)
  }
  await tables[0].add(sheet('Runa'))
  for (const { gm } of tables) gm.close()
  await server.stop()
  const store = await openStore(readConfig(server.store))
  const wholes = new Map()
  for (const { id } of tables) wholes.set(id, await store.whole(id))
  await store.close()
  return { server, tables, wholes, settings: server.store, file: join(tempFolder(), 'backup') }
}

const ROW_DAMAGES = [
  (id, seq) => `UPDATE commits SET events = substr(events, 1, 9) WHERE table_id = '${id}' AND seq = ${seq}`,
  (id, seq) => `DELETE FROM commits WHERE table_id = '${id}' AND seq = ${seq}`,
  (id) => `UPDATE states SET state = substr(state, 1, 99) WHERE table_id = '${id}'`,
  (id) => `UPDATE states SET first_state = '{}' WHERE table_id = '${id}'`,
  (id) => `DELETE FROM states WHERE table_id = '${id}'`,
  (id) => `DELETE FROM codes WHERE table_id = '${id}'`,
]

/** For each page, the tables that have a row in it, by SQLite's own account. Indexes and inner pages hold none. */
function ownersOfPages(file, ids) {
  const bytes = readFileSync(file)
  const database = new Database(file)
  const pages = database.prepare("SELECT * FROM dbstat WHERE name IN ('tables', 'states', 'codes', 'commits')").all()
  database.close()
  const ownerOf = ({ pageno }, cell) => {
    const start = (pageno - 1) * PAGE
    const at = start + bytes.readUInt16BE(start + 8 + cell * 2)
    return ids.find((id) => bytes.subarray(at, at + 34).includes(id))
  }
  const owners = new Map()
  for (const page of pages) {
    const [, path, cell] = /^(.*\/)(\w+)\+/.exec(page.path) ?? []
    if (page.pagetype === 'leaf')
      owners.set(
        page.pageno,
        Array.from({ length: page.ncell }, (_, each) => ownerOf(page, each)),
      )
    if (page.pagetype === 'overflow') {
      const leaf = pages.find((other) => other.name === page.name && other.path === path)
      owners.set(page.pageno, [ownerOf(leaf, Number.parseInt(cell, 16))])
    }
  }
  return owners
}

function overwrite(file, page, filling = Buffer.alloc(PAGE)) {
  const bytes = readFileSync(file)
  filling.copy(bytes, (page - 1) * PAGE)
  writeFileSync(file, bytes)
}

function zeroRootOf(settings, name) {
  const database = new Database(fileOf(settings))
  const root = database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(name) ?? 1
  database.close()
  overwrite(fileOf(settings), root)
}

test('P22 whichever row or page is damaged, every untouched table is backed up and restored whole', async () => {
  const { wholes, settings, file } = await stocked()
  const ids = [...wholes.keys()]
  const draw = seededDraw(Number(process.env.SEED ?? 1))
  const sound = join(tempFolder(), 'sound')
  const hasPages = inject('store') === 'sqlite'
  if (hasPages) copyFileSync(fileOf(settings), sound)
  const owners = hasPages && ownersOfPages(sound, ids)
  const [source, target] = [!hasPages && (await storeAt(settings)), await storeAt(await freshStore())]

  for (let trial = 0; trial < 200; trial += 1) {
    let touched = [pick(draw, ids)]
    if (hasPages && trial % 4 > 0) {
      // The first pages are the file's header and the roots, on which all tables depend.
      const page = trial < 24 ? trial - Math.floor(trial / 4) : draw(readFileSync(sound).length / PAGE)
      overwrite(fileOf(settings), page, trial % 8 > 4 ? Buffer.alloc(PAGE).map(() => draw(256) - 1) : undefined)
      touched = owners.get(page) ?? []
    } else {
      const [id] = touched
      await alter(settings, pick(draw, ROW_DAMAGES)(id, draw(wholes.get(id).commits.length - 1)))
    }

    const saved = await backUpAt(settings, file).catch((error) =>
      expect([error.message, new Set(touched).size]).toEqual([
        expect.stringContaining('no table can be read'),
        ids.length,
      ]),
    )
    if (saved) {
      expect(await restore(target, file)).toMatchObject({ tables: saved.tables, damaged: [] })
      const named = saved.damaged.map(({ id }) => id)
      expect(touched, `trial ${trial}`).toEqual(expect.arrayContaining(named))
      // So none of the touched ones has lost anything unnoticed, either.
      for (const id of ids.filter((each) => !named.includes(each)))
        expect(await target.whole(id), `trial ${trial}`).toEqual(wholes.get(id))
    }

    for (const id of ids) await target.remove(id)
    rmSync(file, { force: true })
    if (hasPages) copyFileSync(sound, fileOf(settings))
    else await source.put(wholes.get(touched[0]), 'replacing')
  }
}, 300_000)

describe('P22 a damaged table', () => {
  async function rescued(damage) {
    const { tables, settings, file } = await stocked()
    const [{ id, gm }] = tables
    await alter(settings, damage(id))
    const { damaged } = await backUpAt(settings, file)
    const store = await freshStore()
    await restore(await storeAt(store), file)
    const server = await openServer({ store })
    return { damaged, id, store, server, back: await server.connect(gm.credentials) }
  }
  const names = ({ view }) => Object.values(view.gm.library).map(({ sheet }) => sheet.name)
  const guard = { type: 'rule', fight: 1, ruling: { type: 'adjust', fighter: ARVE, track: 'guard', to: 30 } }

  test('whose old history has a gap stands as it did, and has no replay that would mislead', async () => {
    const { damaged, id, back } = await rescued((table) => ROW_DAMAGES[0](table, 50))
    expect(damaged).toEqual([{ id, name: 'The holm', damage: expect.stringContaining('1 of its 112 stored steps') }])
    expect([fighterOf(back, ARVE).guard.now, (await back.replay(1)).refusal.code]).toEqual([109 % 20, 'no-replay'])
    await back.must(guard)
  })

  test('whose latest history has a gap goes back to it, and keeps the fighters that came later', async () => {
    const { back } = await rescued((table) => ROW_DAMAGES[1](table, 107))
    expect([fighterOf(back, ARVE).guard.now, names(back)]).toEqual([104 % 20, ['Arve', 'Erik', 'Runa']])
    await back.must(guard)
    expect((await back.replay(1)).steps).toHaveLength(106)
  })

  test('whose saved state is cut short is played again from its start', async () => {
    const { back } = await rescued(ROW_DAMAGES[2])
    expect([fighterOf(back, ARVE).guard.now, (await back.replay(1)).steps.length]).toEqual([109 % 20, 110])
  })

  test('that has lost both its states still gives up its fighters, to a GM with a new link', async () => {
    const { id, store, server } = await rescued(ROW_DAMAGES[4])
    const key = await renewGmKey(await storeAt(store), id)
    expect(names(await server.connect({ role: 'gm', table: id, key }))).toEqual(['Runa'])
  })

  test('is not opened across its gap, and plays again once it is mended in place', async () => {
    const { server, tables, settings } = await stocked()
    const [{ id, gm }] = tables
    await alter(settings, ROW_DAMAGES[1](id, 107))
    await server.start()
    expect((await server.wire(gm.credentials)).refusal.code).toBe('server-fault')
    const store = await storeAt(settings)
    await mend(store, new Set([id]))
    expect((await check(store)).damaged).toEqual([])
    await (await server.connect(gm.credentials)).must(guard)
  })

  test('never costs the last sound backup, however many are made', async () => {
    const { tables, settings, file } = await stocked()
    await backUpAt(settings, file)
    const good = readFileSync(file)
    await alter(settings, ROW_DAMAGES[0](tables[0].id, 3))
    const { kept } = await backUpAt(settings, file)
    await backUpAt(settings, file)
    expect(readFileSync(kept)).toEqual(good)
  })
})

test.each([
  [
    'a commit that is cut short',
    (lines, at) => lines.with(at + 3, lines[at + 3].replace(/"events":.*/, '"events":"[{"}')),
  ],
  ['a missing commit', (lines, at) => lines.toSpliced(at + 3, 1)],
  ['a table’s line that cannot be read', (lines, at) => lines.with(at, '{')],
])('P22 a backup with %s gives its sound tables', async (_, spoil) => {
  const { tables, wholes, settings, file } = await stocked()
  await backUpAt(settings, file)
  const lines = gunzipSync(readFileSync(file)).toString().split('\n')
  const [hurt, ...others] = tables
  writeFileSync(
    file,
    gzipSync(
      spoil(
        lines,
        lines.findIndex((line) => line.startsWith(`{"id":"${hurt.id}"`)),
      ).join('\n'),
    ),
  )
  const target = await storeAt(await freshStore())
  const { damaged, fault } = await restore(target, file)
  expect(fault ?? damaged[0].id).toMatch(new RegExp(`${hurt.id}|cannot be read`))
  for (const { id } of others) expect(await target.whole(id)).toEqual(wholes.get(id))
})

describe.runIf(inject('store') === 'sqlite')('P22 a file with a zeroed page', () => {
  test.each(['commits', 'sqlite_autoindex_commits_1', 'its header'])(
    'at the root of %s is rebuilt whole, and kept',
    async (name) => {
      const { wholes, settings } = await stocked()
      zeroRootOf(settings, name)
      const kept = await rebuildIfDamaged(readConfig(settings))
      expect(readdirSync(settings.DATA_DIR).map((each) => join(settings.DATA_DIR, each))).toContain(kept)
      const store = await storeAt(settings)
      for (const [id, whole] of wholes) expect(await store.whole(id)).toEqual(whole)
    },
  )

  test('is backed up under a running server with what is still in its log, and is not rebuilt under it', async () => {
    const { server, settings, file } = await stocked()
    zeroRootOf(settings, 'codes_by_table')
    await server.start()
    await alter(settings, 'UPDATE tables SET made_at = 7')
    await expect(rebuildIfDamaged(readConfig(settings))).rejects.toThrow('Stop the server')
    expect(await backUpAt(settings, file)).toMatchObject({
      tables: 5,
      damaged: [],
      fault: expect.stringContaining('pages'),
    })
    expect(
      gunzipSync(readFileSync(file))
        .toString()
        .match(/"madeAt":7,/g),
    ).toHaveLength(5)
  })
})
