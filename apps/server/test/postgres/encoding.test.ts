import { execFileSync } from 'node:child_process'
import { makeKey } from '@holmgang/client'
import { expect, inject, test } from 'vitest'
import { postgresProgram } from '../../../../scripts/postgres.js'
import { StartError } from '../../src'
import { openPool } from '../../src/store/pool'
import { migrate } from '../../src/store/postgres-schema'
import { ARVE, askPostgres, openTable, storeAt } from '../harness'

async function databaseIn(encoding) {
  const name = `test_${makeKey(8)}`
  await askPostgres(inject('postgres'), `CREATE DATABASE ${name} ENCODING '${encoding}' TEMPLATE template0`)
  return new URL(name, inject('postgres')).href
}

async function expectToKeepAnyNote(DATABASE_URL) {
  const note = 'Arve’s 剣 🗡'
  const table = await openTable({ store: { DATABASE_URL } })
  await table.gm.must({ type: 'noteFighter', fighter: ARVE, note })
  await table.server.restart()
  expect(JSON.stringify(await table.archive())).toContain(note)
}

test.each(['LATIN1', 'WIN1252', 'EUC_JP'])('P24 a new database in %s is refused, untouched', async (encoding) => {
  const DATABASE_URL = await databaseIn(encoding)
  const error = await storeAt({ DATABASE_URL }).catch((error) => error)
  expect(error).toBeInstanceOf(StartError)
  expect(error.message).toMatch(new RegExp(`encoded in ${encoding}.*createdb`))
  expect((await askPostgres(DATABASE_URL, "SELECT FROM pg_tables WHERE schemaname = 'public'")).rowCount).toBe(0)
})

test('P24 the refusal’s command makes a database that keeps any note', async () => {
  const { message } = await storeAt({ DATABASE_URL: await databaseIn('LATIN1') }).catch((error) => error)
  const name = `test_${makeKey(8)}`
  const args = message
    .match(/"createdb (.+?)"/)[1]
    .replace('NAME', name)
    .split(' ')
  execFileSync(postgresProgram('createdb'), [`--maintenance-db=${inject('postgres')}`, ...args])
  await expectToKeepAnyNote(new URL(name, inject('postgres')).href)
})

test('P24 a database in SQL_ASCII, which stores the bytes as they come, keeps any note', async () => {
  await expectToKeepAnyNote(await databaseIn('SQL_ASCII'))
})

test('P9 a LATIN1 database that is in use already goes on, and keeps any note', async () => {
  const url = await databaseIn('LATIN1')
  const pool = openPool(url, 1)
  await migrate(pool, 'the old database').finally(pool.close)
  await expectToKeepAnyNote(url)
})
