import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Config } from '../config'
import { StartError } from '../errors'
import { timestamp } from '../store/format'
import { storeOnThread } from '../store/sqlite-thread'
import type { HostStore, Reader, Store } from '../store/store'
import { backUp } from './backup'
import { examine } from './examine'

export type Where = Pick<Config, 'databaseUrl' | 'dataDir'>

// Only the driver that is used is loaded.
const sqlite = async () => ({
  ...(await import('../store/sqlite')),
  ...(await import('../store/sqlite-file')),
  ...(await import('../store/sqlite-reader')),
})

export const backupsIn = (dataDir: string) => join(dataDir, 'backups')

async function openReader({ databaseUrl, dataDir }: Where): Promise<Reader> {
  if (databaseUrl) return (await import('../store/postgres-reader')).openPostgresReader(databaseUrl)
  const { openSqliteReader, fileIn } = await sqlite()
  return openSqliteReader(fileIn(dataDir))
}

type Warn = (message: string) => void

export async function openStore(where: Where, warn: Warn = console.error): Promise<HostStore> {
  await prepareToOpen(where, warn)
  if (where.databaseUrl) return (await import('../store/postgres')).openPostgres(where.databaseUrl)
  return (await sqlite()).openSqlite(where.dataDir)
}

/** With the built `store/sqlite-worker.ts`, SQLite is kept on a thread of its own. */
export async function openServersStore(where: Where, warn: Warn, worker: URL | undefined): Promise<Store> {
  if (where.databaseUrl || !worker) return openStore(where, warn)
  await prepareToOpen(where, warn)
  return storeOnThread(worker, where.dataDir)
}

/** Opening brings a database to this release's format, so a backup that the last release can restore comes first. */
async function prepareToOpen(where: Where, warn: Warn): Promise<void> {
  const { databaseUrl, dataDir } = where
  await reading(where, async (reader) => {
    if (reader.oldFormat) warn(`Saved a backup before the upgrade, as ${await saveOldFormat(reader, dataDir)}.`)
  })
  if (databaseUrl) return

  const { fileIn, moveAside } = await sqlite()
  const file = fileIn(dataDir)
  if (existsSync(file) && statSync(file).size === 0) {
    if (existsSync(`${file}-wal`)) moveAside(file, `${file}.empty-${timestamp()}`)
    warn(
      `${file} had 0 bytes, so there are no tables. If there were any, run "holmgang restore" on the latest backup. The server's own are in ${backupsIn(dataDir)}.`,
    )
  }
}

async function saveOldFormat(reader: Reader, dataDir: string): Promise<string> {
  const file = join(backupsIn(dataDir), `format-${reader.oldFormat}-${timestamp()}.backup`)
  try {
    mkdirSync(backupsIn(dataDir), { recursive: true, mode: 0o700 })
    await backUp(reader, file, { mayBeEmpty: true })
    return file
  } catch (error) {
    throw new StartError(
      `The database was not upgraded, since no backup could be saved first. Set DATA_DIR to a folder that can be written to, and has room. ${(error as Error).message}`,
    )
  }
}

/**
 * Nothing can be written to an SQLite file with damaged pages, so all that can be read goes into a new one.
 * Gives the name that the damaged file is kept under, if there was one.
 */
export async function rebuildIfDamaged(where: Where): Promise<string | undefined> {
  if (where.databaseUrl) return undefined
  const { openSqlite, fileIn, isInUse, moveAside } = await sqlite()
  const file = fileIn(where.dataDir)
  const isDamaged = existsSync(file) && statSync(file).size > 0 && (await reading(where, faultOf))
  if (!isDamaged) return undefined
  if (isInUse(file))
    throw new StartError(`${file} is damaged, and must be rebuilt. Stop the server, and do this again.`)

  const folder = mkdtempSync(join(where.dataDir, 'rebuilding-'))
  try {
    const fresh = openSqlite(folder)
    await reading(where, async (reader) => {
      for await (const { table } of examine(await reader.survey())) if (table) await fresh.put(table, 'new')
    }).finally(fresh.close)
    const kept = `${file}.damaged-${timestamp()}`
    moveAside(file, kept)
    renameSync(fileIn(folder), file)
    return kept
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

const faultOf = async (reader: Reader) => (await reader.survey()).fault

export async function reading<T>(where: Where, work: (reader: Reader) => Promise<T>): Promise<T> {
  const reader = await openReader(where)
  return work(reader).finally(reader.close)
}
