import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { makeKey } from '@holmgang/client'
import Database from 'better-sqlite3'
import pg from 'pg'
import { inject, onTestFinished } from 'vitest'
import { openStore, readConfig } from '../../src'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holmgang-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export async function askPostgres(url, statement) {
  const client = new pg.Client(url)
  await client.connect()
  return client.query(statement).finally(() => client.end())
}

/** Changes rows behind the server's back. */
export async function alter({ DATA_DIR, DATABASE_URL }, statement) {
  if (DATABASE_URL) await askPostgres(DATABASE_URL, statement)
  else new Database(join(DATA_DIR, 'holmgang.sqlite')).exec(statement).close()
}

/** Making a database takes longer than most tests do, so those of finished tests are emptied and used again. */
const spareDatabases = []

async function emptyDatabase() {
  const spare = spareDatabases.pop()
  const name = spare ?? `test_${makeKey(8)}`
  const url = new URL(name, inject('postgres')).href
  if (spare)
    await askPostgres(url, `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ALTER DATABASE ${name} RESET ALL`)
  else await askPostgres(inject('postgres'), `CREATE DATABASE ${name}`)
  onTestFinished(() => spareDatabases.push(name))
  return url
}

/** The settings of an empty store: of the kind that is named, or else of the kind that this run of the suite tests. */
export async function freshStore(kind = inject('store')) {
  const settings = { DATA_DIR: tempFolder() }
  return kind === 'postgres' ? { ...settings, DATABASE_URL: await emptyDatabase() } : settings
}

export async function storeAt(settings) {
  const store = await openStore(readConfig(settings))
  onTestFinished(store.close)
  return store
}
