import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type Database from 'better-sqlite3'
import { NEW_EVENTS, refuseNewerFormat } from './format'
import { cannotOpen, openFile } from './sqlite-file'

/** Migration n is at index n − 1. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id          TEXT PRIMARY KEY,
     epoch       TEXT NOT NULL,
     made_at     INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE states (
     table_id    TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
     seq         INTEGER NOT NULL,
     bytes       INTEGER NOT NULL,
     state       TEXT NOT NULL,
     first_state TEXT NOT NULL
   ) STRICT;
   CREATE TABLE codes (
     code     TEXT PRIMARY KEY,
     table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE
   ) STRICT;
   CREATE INDEX codes_by_table ON codes (table_id);
   CREATE TABLE commits (
     table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
     seq      INTEGER NOT NULL,
     command  TEXT NOT NULL,
     made_at  INTEGER NOT NULL,
     story    INTEGER,
     events   TEXT NOT NULL,
     PRIMARY KEY (table_id, seq),
     UNIQUE (table_id, command)
   ) STRICT;
   CREATE INDEX commits_by_story ON commits (table_id, story, seq) WHERE story IS NOT NULL;`,
  NEW_EVENTS,
]

const INCREMENTAL = 2

/** Opens the file, making it if need be, and brings it to this release's format. */
export function openDatabase(file: string): Database.Database {
  try {
    // The file holds sealed cards, so it is for the host's account alone.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    // The folder may have been there, and open to all. SQLite gives its other files the mode of this one.
    if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 })
  } catch (error) {
    throw cannotOpen(file, error)
  }
  const [opened] = openFile(file, (database) => {
    refuseNewerFormat(file, formatOf(database), MIGRATIONS.length)
    letShrink(database)
    database.pragma('journal_mode = WAL')
    // WAL's default of NORMAL can lose an acknowledged commit in a power cut.
    database.pragma('synchronous = FULL')
    // On macOS a plain sync stops at the drive's cache, and a power cut in a checkpoint could then damage the file.
    database.pragma('checkpoint_fullfsync = ON')
    // Each commit rewrites a few index pages, and a longer log has more of those rewrites copied back as one.
    database.pragma('wal_autocheckpoint = 8000')
    migrate(database)
  })
  return opened
}

/** A file gives space back only if it was made to. One from an earlier release is rewritten, once. */
function letShrink(database: Database.Database): void {
  if (database.pragma('auto_vacuum', { simple: true }) === INCREMENTAL) return
  try {
    database.pragma(`auto_vacuum = ${INCREMENTAL}`)
    if (formatOf(database) > 0) database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)')
  } catch {
    // It is damaged, busy or short of room. It still uses its freed pages again, and is tried at the next start.
  }
}

export function formatOf(database: Database.Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

function migrate(database: Database.Database): void {
  const upgrade = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatOf(database))) database.exec(migration)
    database.pragma(`user_version = ${MIGRATIONS.length}`)
  })
  if (formatOf(database) < MIGRATIONS.length) upgrade.immediate()
}
