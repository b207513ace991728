import { randomUUID } from 'node:crypto'
import { StartError } from '../start-error'
import { batching } from './batch'
import { connect, type Pool, type Query } from './pool'
import { migrate } from './postgres-schema'
import { SQL } from './sql'
import type { Checkpoint, Commit, CommitOutcome, CommitRow, Head, Listing, Store, WholeTable } from './store'

const CONNECTIONS = 8
/** One batch is sent while another waits for the disk. */
const BATCHES_UNDERWAY = 2
const ROWS_IN_A_STATEMENT = 500
const ONE_MOMENT = 'ISOLATION LEVEL REPEATABLE READ READ ONLY'

type Placed = CommitRow & Pick<Commit, 'table' | 'epoch'>

export async function openPostgres(url: string): Promise<Store> {
  const { pool, place } = await connect(url, CONNECTIONS)
  await migrate(pool, place).catch(async (error) => {
    await pool.close()
    if (error instanceof StartError) throw error
    throw new StartError(`Cannot open ${place}: ${error.message || error.code}. Check DATABASE_URL.`)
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
    remove: async (table) => void (await query(SQL.remove, [table])),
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
    close: pool.close,
  }
}

async function one<Row extends object>(query: Query, text: string, ...values: unknown[]): Promise<Row | undefined> {
  return (await query<Row>(text, values)).rows[0]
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

async function put(query: Query, table: WholeTable, how: 'new' | 'replacing'): Promise<boolean> {
  const { id, madeAt, codes, firstState, checkpoint, commits } = table
  const epoch = randomUUID()
  if (how === 'replacing') await query(SQL.remove, [id])
  if (!(await query(SQL.addTable, [id, epoch, madeAt])).rowCount) return false
  for (const code of codes) if (!(await query(SQL.addCode, [code, id])).rowCount) return false
  await query(SQL.addStates, [id, checkpoint.seq, checkpoint.bytes, checkpoint.state, firstState])
  for (let from = 0; from < commits.length; from += ROWS_IN_A_STATEMENT) {
    const rows = commits.slice(from, from + ROWS_IN_A_STATEMENT)
    await append(
      query,
      rows.map((row) => ({ ...row, table: id, epoch })),
    )
  }
  return true
}

async function whole(query: Query, id: string): Promise<WholeTable | undefined> {
  const row = await one<{ madeAt: number }>(query, SQL.table, id)
  const checkpoint = await one<Checkpoint>(query, SQL.checkpoint, id)
  const first = await one<{ firstState: string }>(query, SQL.firstState, id)
  if (!row || !checkpoint || !first) return undefined
  const codes = (await query<{ code: string }>(SQL.codes, [id])).rows.map(({ code }) => code)
  const { rows: commits } = await query<CommitRow>(SQL.after, [id, 0])
  return { id, madeAt: row.madeAt, codes, firstState: first.firstState, checkpoint, commits }
}
