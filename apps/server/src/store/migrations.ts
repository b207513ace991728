import type { Database } from 'better-sqlite3'
import { StartError } from '../start-error'

/** Migration n is at index n − 1. Add to the end, and never change one that has been released. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id             TEXT PRIMARY KEY,
     made_at        INTEGER NOT NULL,
     first_state    TEXT NOT NULL,
     checkpoint_seq INTEGER NOT NULL,
     checkpoint     TEXT NOT NULL
   ) STRICT;
   CREATE TABLE codes (
     code     TEXT PRIMARY KEY,
     table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE
   ) STRICT;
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
]

function formatOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

/** Is asked before anything is written, so that a newer release's data is left as it was. */
export function refuseNewerFormat(database: Database): void {
  const format = formatOf(database)
  if (format <= MIGRATIONS.length) return
  throw new StartError(
    `${database.name} has format ${format}, and this Holmgang reads up to ${MIGRATIONS.length}. Upgrade Holmgang to open it.`,
  )
}

export function migrate(database: Database): void {
  const upgrade = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatOf(database))) database.exec(migration)
    database.pragma(`user_version = ${MIGRATIONS.length}`)
  })
  if (formatOf(database) < MIGRATIONS.length) upgrade.immediate()
}
