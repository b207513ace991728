// Each folder of fixtures holds the same tables as a release stored them: in each database, in a backup and as archives.
// `seen.json` has their keys, and what each client was shown. A folder is never changed once it is released.
// To add one: RECORD=format-3 npx vitest run --project postgres formats -t recorded
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { VERSIONS } from '@holmgang/files'
import { policyOf } from '@holmgang/protocol'
import { describe, expect, test } from 'vitest'
import { openStore, readConfig, restore } from '../src'
import { MIGRATIONS as POSTGRES } from '../src/store/postgres-schema'
import { MIGRATIONS as SQLITE } from '../src/store/sqlite-schema'
import { alter, askPostgres, freshStore, lastFrameOf, openServer, openTable, seededDraw, storeAt } from './harness'
import { answerAny, recordFixtures, shownTo } from './harness/record'

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
const FOLDERS = readdirSync(FIXTURES).map((name) => join(FIXTURES, name))

const { RECORD } = process.env
if (RECORD) test('new fixtures are recorded', () => recordFixtures(join(FIXTURES, RECORD)))

const unpacked = (...path) => gunzipSync(readFileSync(join(...path)))
const jsonIn = (...path) => JSON.parse(readFileSync(join(...path)))
const versionOfBackup = (...path) => JSON.parse(`${unpacked(...path)}`.split('\n')[0]).version

async function asStored(folder) {
  const store = await freshStore()
  if (store.DATABASE_URL) await askPostgres(store.DATABASE_URL, unpacked(folder, 'postgres.sql.gz').toString())
  else writeFileSync(join(store.DATA_DIR, 'holmgang.sqlite'), unpacked(folder, 'holmgang.sqlite.gz'))
  return store
}

async function asRestored(folder) {
  const store = await freshStore()
  await restore(await storeAt(store), join(folder, 'backup.gz'))
  return store
}

/** Where an SQLite file's header has its `user_version`. */
const USER_VERSION_AT = 60

test.each([
  ['SQLite', SQLITE.length, (folder) => unpacked(folder, 'holmgang.sqlite.gz').readInt32BE(USER_VERSION_AT)],
  ['PostgreSQL', POSTGRES.length, (folder) => `${unpacked(folder, 'postgres.sql.gz')}`.match(/formats VALUES/g).length],
  ['a backup', SQLITE.length, (folder) => versionOfBackup(folder, 'backup.gz')],
  ['an archive', VERSIONS.archive, (folder) => jsonIn(folder, 'got.holmgang.json').version],
])('P9 every format of %s has its fixtures', (_, latest, formatIn) => {
  expect(new Set(FOLDERS.map(formatIn))).toEqual(new Set(Array.from({ length: latest }, (_, at) => at + 1)))
})

/** The oldest folder does not list its fights. Each of its tables has a rematch on it. */
const A_REMATCH = [
  { number: 2, openedAt: expect.any(Number) },
  { number: 1, openedAt: expect.any(Number), outcome: { winner: 'heroes' } },
]

async function expectReplays(client, { fights = A_REMATCH, scene }) {
  expect((await client.fights()).fights).toMatchObject(fights)
  for (const { number, outcome } of fights) {
    const end = lastFrameOf(await client.replay(number))
    expect(end.outcome).toEqual(outcome)
    if (scene && number === client.view.fight.number) expect(end.scene).toMatchObject(scene)
  }
}

async function expectUndo(gm) {
  const { number: fight, scene } = gm.view.fight
  const step = Object.values(gm.view.gm.steps).at(-1).number
  await gm.must({ type: 'undo', fight, steps: [step] })
  await gm.must({ type: 'redo', fight, step })
  expect(gm.view.fight.scene).toEqual(scene)
}

/** The first of the clients is the GM or the host, if the table has one. */
async function expectToPlayOn(clients) {
  const [first] = clients
  if (!first.view.fight) {
    const { name: _, ...lineup } = first.view.gm.encounters[0]
    await first.must({ type: 'startFight', ...lineup })
  }
  const { number: fight, paused, requests } = first.view.fight
  if (paused) await first.must({ type: 'pause', fight, paused: false })
  for (const fighter in requests) await first.must({ type: 'settleRequest', fight, fighter, granted: true })
  const draw = seededDraw(1)
  expect(await answerAny(clients, draw)).toBe(true)
  for (const _ of [2, 3, 4]) await answerAny(clients, draw)
}

describe.each(readdirSync(FIXTURES))('P9 %s', (name) => {
  const folder = join(FIXTURES, name)
  const seen = jsonIn(folder, 'seen.json')

  test.each([
    ['database', asStored],
    ['backup', asRestored],
  ])('a %s opens whole, and its fights can be replayed, undone and played on', async (_, fill) => {
    const server = await openServer({ store: await fill(folder) })
    for (const audiences of Object.values(seen)) {
      const clients = await Promise.all(audiences.map(({ credentials }) => server.connect(credentials)))
      expect(await Promise.all(clients.map(shownTo))).toMatchObject(audiences)

      const [first] = clients
      await expectReplays(first, audiences[0])
      if (first.view.fight && policyOf(first.view).hasGm) await expectUndo(first)
      await expectToPlayOn(clients)
    }
  })

  const archived = Object.keys(seen).filter((table) => existsSync(join(folder, `${table}.holmgang.json`)))
  test.each(archived)('the archive of %s opens whole, and plays on', async (of) => {
    const archive = jsonIn(folder, `${of}.holmgang.json`)
    const table = await (await openTable({ empty: true })).imported(archive)
    const [shown] = seen[of]
    const { name, odds, scene, library, encounters, story } = shown
    expect(await shownTo(table.gm)).toMatchObject({
      ...{ name, odds, library, encounters },
      ...(scene && { scene, story: story.map(({ events }) => ({ events })) }),
    })
    const again = { ...structuredClone(archive), version: VERSIONS.archive }
    // The fight's state has its settings. A night waits for its host, since its phones have to enter again.
    delete again.fight?.lineup.settings
    if (again.night) again.fight.paused = true
    expect(await table.archive()).toMatchObject(again)
    await expectReplays(table.gm, shown)

    const clients = [table.gm]
    for (const { name, duellist } of Object.values(archive.night?.entrants ?? {})) {
      clients.push(await table.player())
      await clients.at(-1).must({ type: 'enter', name, duellist })
    }
    await expectToPlayOn(clients)
  })
})

describe('P9 an upgrade from the first format', () => {
  const FIRST = join(FIXTURES, 'format-1')

  async function backupsAfterOpening(store) {
    await (await openStore(readConfig(store), () => {})).close()
    return readdirSync(join(store.DATA_DIR, 'backups')).map((file) => join(store.DATA_DIR, 'backups', file))
  }

  test('is made once, after a backup that the first release can restore', async () => {
    const store = await asStored(FIRST)
    const [backup] = await backupsAfterOpening(store)
    const linesOf = (...path) => `${unpacked(...path)}`.split('\n').sort()
    expect(linesOf(backup)).toEqual(linesOf(FIRST, 'backup.gz'))
    expect(await backupsAfterOpening(store)).toEqual([backup])
  })

  test('is made although no table can be read, so that a backup can then be restored', async () => {
    const store = await asStored(FIRST)
    await alter(store, "UPDATE states SET state = '{', first_state = '{'; DELETE FROM commits")
    await backupsAfterOpening(store)
    // What a restore replaces is saved beside the backup, so it is given a copy.
    const backup = join(store.DATA_DIR, 'backup.gz')
    copyFileSync(join(FIRST, 'backup.gz'), backup)
    expect(await restore(await storeAt(store), backup)).toMatchObject({ tables: 5 })
  })
})
