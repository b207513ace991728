import { existsSync, renameSync, rmSync, statfsSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { StartError } from '../errors'
import { HOW_TO_RECOVER } from './format'

export const fileIn = (dataDir: string) => join(dataDir, 'holmgang.sqlite')

const codeOf = (error: unknown) => `${(error as NodeJS.ErrnoException).code}`

export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))

export const isOutOfSpace = (error: unknown) => /^(SQLITE_FULL|SQLITE_IOERR_(SHM|WRITE)|ENOSPC)/.test(codeOf(error))

/** Statements number their parameters for PostgreSQL's sake. */
export function preparing(database: Database.Database) {
  return <Row>(statement: string) => database.prepare<unknown[], Row>(statement.replace(/\$\d/g, '?'))
}

/** Opens the file and does the first things with it. A failure says what the host can do about it. */
export function openFile<T>(file: string, begin: (database: Database.Database) => T): [Database.Database, T] {
  let database: Database.Database | undefined
  try {
    database = new Database(file)
    return [database, begin(database)]
  } catch (error) {
    database?.close()
    if (isOutOfSpace(error) && releaseReserve(file, FULL_BYTES)) return openFile(file, begin)
    throw error instanceof StartError ? error : cannotOpen(file, error)
  }
}

export function cannotOpen(file: string, error: unknown): StartError {
  const { message } = error as Error
  // Where nothing was built at all, the error has no code, but lists the paths that were tried.
  if (codeOf(error) === 'ERR_DLOPEN_FAILED' || 'tries' in (error as Error)) {
    return new StartError(
      `SQLite is not built for Node ${process.version}. Install Holmgang again with this Node, allowing better-sqlite3's install script, or run "npm rebuild better-sqlite3" in a checkout.`,
    )
  }
  const advice = isDamage(error) ? HOW_TO_RECOVER : isOutOfSpace(error) ? 'Make room on its disk.' : 'Check DATA_DIR.'
  return new StartError(`Cannot open ${file}: ${message}. ${advice}`)
}

/** More than the write-ahead log grows to, since that must be copied into the file before anything can be given back. */
const RESERVE_BYTES = 40e6
/** A disk with more than this free is in no danger before the next look. */
const ROOMY_BYTES = 2e9
const FULL_BYTES = 256e3

const reserveOf = (file: string) => join(dirname(file), 'reserve')

/** Deleting a table takes room before it gives any, so on a disk that is filling up some is set aside. */
export function checkDisk(file: string): 'ok' | 'full' {
  const { bavail, bsize } = statfsSync(dirname(file))
  const free = bavail * bsize
  if (free < FULL_BYTES) return 'full'
  if (free < ROOMY_BYTES && !existsSync(reserveOf(file))) {
    writeFileSync(reserveOf(file), Buffer.alloc(Math.min(RESERVE_BYTES, Math.floor(free / 3))))
  }
  return 'ok'
}

/** All of it, or this much. Says whether there was any. */
export function releaseReserve(file: string, bytes = Number.POSITIVE_INFINITY): boolean {
  const reserve = statSync(reserveOf(file), { throwIfNoEntry: false })
  if (!reserve) return false
  if (reserve.size > bytes) truncateSync(reserveOf(file), reserve.size - bytes)
  else rmSync(reserveOf(file))
  return true
}

/** Every connection keeps a share of the file's lock for as long as it is open. */
export function isInUse(file: string): boolean {
  const database = new Database(file, { timeout: 0 })
  try {
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE')
    return false
  } catch (error) {
    return codeOf(error).startsWith('SQLITE_BUSY')
  } finally {
    database.close()
  }
}

/** With its write-ahead log, which SQLite would otherwise throw away or take for the next file's. */
export function moveAside(file: string, to: string): void {
  for (const part of ['', '-wal']) if (existsSync(file + part)) renameSync(file + part, to + part)
  rmSync(`${file}-shm`, { force: true })
}
