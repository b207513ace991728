import { NEW_EVENTS, refuseNewerFormat } from './format'
import type { Pool, Query } from './pool'

/** Migration n is at index n − 1. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id      text COLLATE "C" PRIMARY KEY,
     epoch   text NOT NULL,
     made_at bigint NOT NULL
   );
   CREATE TABLE states (
     table_id    text COLLATE "C" PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
     seq         integer NOT NULL,
     bytes       bigint NOT NULL,
     state       text NOT NULL,
     first_state text NOT NULL
   );
   CREATE TABLE codes (
     code     text COLLATE "C" PRIMARY KEY,
     table_id text COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE
   );
   CREATE INDEX ON codes (table_id);
   CREATE TABLE commits (
     table_id text COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
     seq      integer NOT NULL,
     command  text COLLATE "C" NOT NULL,
     made_at  bigint NOT NULL,
     story    integer,
     events   text NOT NULL,
     PRIMARY KEY (table_id, seq),
     UNIQUE (table_id, command)
   );
   CREATE INDEX ON commits (table_id, story, seq) WHERE story IS NOT NULL;
   -- For the messages of socket.io's adapter that are too large for a notification. They last for seconds.
   CREATE UNLOGGED TABLE socket_io_attachments (
     id         bigserial PRIMARY KEY,
     created_at timestamptz DEFAULT now(),
     payload    bytea
   );`,
  NEW_EVENTS,
]

/** One from a newer release is refused. */
export async function formatOf(query: Query, place: string): Promise<number> {
  const { rows } = await query<{ format: number | null }>('SELECT max(format) AS format FROM holmgang_formats')
  const format = rows[0]?.format ?? 0
  refuseNewerFormat(place, format, MIGRATIONS.length)
  return format
}

/** Any number will do that nothing else in the database locks. */
const MIGRATION_LOCK = 0x686f6c6d

/** Servers that start together take turns. */
export function migrate(pool: Pool, place: string): Promise<void> {
  return pool.transaction(async (query) => {
    await query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
    await query('CREATE TABLE IF NOT EXISTS holmgang_formats (format integer PRIMARY KEY)')
    const format = await formatOf(query, place)
    for (const [done, migration] of MIGRATIONS.slice(format).entries()) {
      await query(migration)
      await query('INSERT INTO holmgang_formats VALUES ($1)', [format + done + 1])
    }
  })
}
