import { expect, onTestFinished, test } from 'vitest'
import { startPostgres } from '../../../../scripts/postgres.js'
import { openStore, readConfig } from '../../src'
import { openLine } from '../../src/cluster/line'
import { openPool } from '../../src/store/pool'
import { ARVE, askPostgres, built, fighterOf, freshStore, openServer, openTable, storeAt } from '../harness'

test('P8 while PostgreSQL is down commands are refused, and play resumes by itself on every server', async () => {
  const postgres = await startPostgres()
  onTestFinished(postgres.stop)
  const store = { DATABASE_URL: postgres.url }
  const table = await openTable({ store, launch: built })
  const second = await openServer({ store, launch: built })
  const spectator = await second.connect(table.asSpectator())
  const guardTo = (to) => table.gm.tries(table.ruling({ type: 'adjust', fighter: ARVE, track: 'guard', to }))

  // More restarts than a pool has connections, since each could leak one.
  for (const guard of [3, 4, 5]) {
    const before = await table.gm.caughtUp()
    await postgres.crash()
    expect([await guardTo(1), table.gm.view.fight]).toEqual(['not-saved', before.fight])
    await postgres.start()
    expect(await guardTo(guard)).toBe('ok')
    await spectator.until((state) => fighterOf(state, ARVE).guard.now === guard)
  }
  await second.connect(table.asSpectator())
  await table.gm.until(({ view }) => view.gm.spectators === 2)
})

test('P9 newer data is refused, untouched', async () => {
  const settings = await freshStore()
  await storeAt(settings)
  await askPostgres(settings.DATABASE_URL, 'INSERT INTO holmgang_formats VALUES (999)')
  await expect(storeAt(settings)).rejects.toThrow(/has format 999.*Upgrade Holmgang/)
  expect((await askPostgres(settings.DATABASE_URL, 'TABLE holmgang_formats')).rows).toEqual([
    { format: 1 },
    { format: 2 },
    { format: 999 },
  ])
})

test('servers that start together on an empty database all get it', async () => {
  const settings = await freshStore()
  const stores = await Promise.all([1, 2, 3].map(() => storeAt(settings)))
  expect(await Promise.all(stores.map((store) => store.list()))).toEqual([[], [], []])
})

test('P1 commits wait for the disk even where the database is set not to', async () => {
  const { DATABASE_URL } = await freshStore()
  await askPostgres(
    DATABASE_URL,
    `ALTER DATABASE ${new URL(DATABASE_URL).pathname.slice(1)} SET synchronous_commit = off`,
  )
  const pool = openPool(DATABASE_URL, 1)
  onTestFinished(pool.close)
  expect((await pool.query('SHOW synchronous_commit')).rows).toEqual([{ synchronous_commit: 'on' }])
})

test('a database that cannot be opened is named, without its password', async () => {
  const url = new URL('/missing', (await freshStore()).DATABASE_URL)
  url.password = 'hunter2'
  const { message } = await openStore(readConfig({ DATABASE_URL: url.href })).catch((error) => error)
  expect(message).toBe(
    `Cannot open PostgreSQL at ${url.host}/missing: database "missing" does not exist. Check DATABASE_URL.`,
  )
  expect(() => readConfig({ DATABASE_URL: 'mysql://me:hunter2@host/db' })).toThrow(/^DATABASE_URL must be(?!.*hunter2)/)
})

test('P11 a server that falls silent in a transaction loses its locks', async () => {
  const { DATABASE_URL } = await freshStore()
  const pool = openPool(DATABASE_URL, 1, 500)
  onTestFinished(pool.close)
  const lock = 'SELECT pg_advisory_xact_lock(1)'
  const silent = pool.transaction(async (query) => {
    await query(lock)
    await askPostgres(DATABASE_URL, lock)
  })
  await expect(silent).rejects.toThrow(/not queryable|terminat/)
})

test('a server listens on one connection, however often the adapter asks for another', async () => {
  const line = openLine((await freshStore()).DATABASE_URL)
  onTestFinished(line.close)
  const first = await line.pool.connect()
  const second = await line.pool.connect()
  await expect(first.query('SELECT 1')).rejects.toThrow('not queryable')
  expect((await second.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }])
})
