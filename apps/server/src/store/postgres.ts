import { randomUUID } from 'node:crypto'
import { batching } from './batch'
import { cannotOpen, connect, type Pool, type Query } from './pool'
import { ONE_MOMENT, one, survey, whole } from './postgres-reader'
import { migrate } from './postgres-schema'
import { SQL } from './sql'
import type { Checkpoint, Commit, CommitOutcome, CommitRow, Head, HostStore, Listing, WholeTable } from './store'

const CONNECTIONS = 8
/** One batch is sent while another waits for the disk. */
const BATCHES_UNDERWAY = 2
const ROWS_IN_A_STATEMENT = 500

/** The files' own sizes would not fall when a table is deleted. */
const SIZE = `SELECT coalesce(sum(bytes + (SELECT coalesce(sum(octet_length(events) + 200), 0) FROM commits
                WHERE commits.table_id = states.table_id AND commits.seq > states.seq)), 0)::bigint AS size FROM states`

type Placed = CommitRow & Pick<Commit, 'table' | 'epoch'>

export async function openPostgres(url: string): Promise<HostStore> {
  const { pool, place } = await connect(url, CONNECTIONS)
  await migrate(pool, place).catch(async (error) => {
    await pool.close()
    throw cannotOpen(place, error)
  })

  const { query, transaction } = pool
  const hasCommand = async (table: string, command: string) => !!(await one(query, SQL.command, table, command))
  const appendWithOthers = batching((commits: readonly Placed[]) => append(query, commits), BATCHES_UNDERWAY)

  async function commit(next: Commit): Promise<CommitOutcome> {
    const isStored = await (next.checkpoint || next.code ? appendWithMore(pool, next) : appendWithOthers(next))
    if (isStored) return 'stored'
    return (await hasCommand(next.table, next.command)) ? 'duplicate' : 'conflict'
  }

  return {
    place,
    put: (table, how) => transaction((within) => put(within, table, how)),
    whole: (table) => transaction((within) => whole(within, table), ONE_MOMENT),
    survey: (ids) => survey(pool, ids),
    async remove(table) {
      await transaction((within) => removeRows(within, table))
      // PostgreSQL would wait until a fifth of all rows are dead. If this fails, that is still what happens.
      await query('VACUUM (SKIP_LOCKED) commits, states').catch(() => {})
    },
    list: async () => (await query<Listing>(SQL.list)).rows,
    tableWithCode: async (code) => (await one<{ id: string }>(query, SQL.withCode, code))?.id,
    load: (table) =>
      transaction(async (within) => {
        const checkpoint = await one<Checkpoint>(within, SQL.checkpoint, table)
        const tail = checkpoint && (await after(within, table, checkpoint.seq))
        return tail && { ...tail, checkpoint }
      }, ONE_MOMENT),
    after: (table, seq) => after(query, table, seq),
    async heads(tables) {
      const { rows } = await query<Head & { id: string }>(`${SQL.headsOf} = ANY ($1)`, [tables])
      return new Map(rows.map(({ id, ...head }) => [id, head]))
    },
    commit,
    hasCommand,
    story: async (...asked) => (await query<CommitRow>(SQL.story, asked)).rows.reverse(),
    storyAfter: async (...asked) => (await query<CommitRow>(SQL.storyAfter, asked)).rows,
    size: async () => (await one<{ size: number }>(query, SIZE))?.size ?? 0,
    // Its disk is not ours to see. A full one shows as commits that fail.
    checkDisk: () => query('SELECT 1').then(() => 'ok'),
    close: pool.close,
  }
}

/** One statement, so that the epoch is that of the commits. */
async function after(query: Query, table: string, seq: number) {
  const { rows } = await query<CommitRow & { epoch: string }>(
    `SELECT epoch, tail.* FROM tables LEFT JOIN (${SQL.after}) tail ON true WHERE id = $1 ORDER BY seq`,
    [table, seq],
  )
  return rows[0] && { epoch: rows[0].epoch, commits: rows.flatMap(({ epoch: _, ...row }) => (row.seq ? row : [])) }
}

/**
 * Says of each commit whether it took its place. Rows go in by table, so that two servers' batches cannot deadlock,
 * and each table is locked against removal, so that one that goes meanwhile fails only its own commit.
 */
async function append(query: Query, commits: readonly Placed[]): Promise<boolean[]> {
  const columns = (['table', 'epoch', 'seq', 'command', 'madeAt', 'story', 'events'] as const).map((column) =>
    commits.map((commit) => commit[column]),
  )
  const { rows } = await query<{ key: string }>(
    `INSERT INTO commits (table_id, seq, command, made_at, story, events)
     SELECT id, seq, command, new.made_at, story, events
     FROM unnest($1::text[], $2::text[], $3::int[], $4::text[], $5::bigint[], $6::int[], $7::text[])
       WITH ORDINALITY AS new (table_id, epoch, seq, command, made_at, story, events, place)
     JOIN tables ON id = table_id AND tables.epoch = new.epoch
     ORDER BY id, place FOR KEY SHARE OF tables
     ON CONFLICT DO NOTHING RETURNING table_id || ' ' || seq AS key`,
    columns,
  )
  const taken = new Set(rows.map(({ key }) => key))
  return commits.map(({ table, seq }) => taken.delete(`${table} ${seq}`))
}

function appendWithMore({ transaction }: Pool, commit: Commit): Promise<boolean> {
  const { table, checkpoint, code } = commit
  return transaction(async (query) => {
    const [isAppended] = await append(query, [commit])
    if (!isAppended || (code && !(await query(SQL.addCode, [code, table])).rowCount)) return false
    if (checkpoint) await query(SQL.saveCheckpoint, [checkpoint.seq, checkpoint.bytes, checkpoint.state, table])
    return true
  })
}

async function removeRows(query: Query, table: string): Promise<void> {
  for (const removal of SQL.removals) await query(removal, [table])
}

async function put(query: Query, table: WholeTable, how: 'new' | 'replacing'): Promise<boolean> {
  const { id, madeAt, codes, firstState, checkpoint, commits } = table
  const epoch = randomUUID()
  if (how === 'replacing') await removeRows(query, id)
  if (!(await query(SQL.addTable, [id, epoch, madeAt])).rowCount) return false
  for (const code of codes) if (!(await query(SQL.addCode, [code, id])).rowCount) return false
  await query(SQL.addStates, [id, checkpoint.seq, checkpoint.bytes, checkpoint.state, firstState])
  for (let from = 0; from < commits.length; from += ROWS_IN_A_STATEMENT) {
    const rows = commits.slice(from, from + ROWS_IN_A_STATEMENT).map((row) => ({ ...row, table: id, epoch }))
    await append(query, rows)
  }
  return true
}
