import { cannotOpen, connect, type Pool, type Query } from './pool'
import { formatOf, MIGRATIONS } from './postgres-schema'
import { SQL } from './sql'
import type { Checkpoint, CommitRow, Reader, Remains, Survey } from './store'

export const ONE_MOMENT = 'ISOLATION LEVEL REPEATABLE READ READ ONLY'

const NO_SUCH_RELATION = '42P01'
const DAMAGED = 'XX'
const DAMAGED_INDEX = 'XX002'

export async function openPostgresReader(url: string): Promise<Reader> {
  const { pool, place } = await connect(url, 1)
  try {
    const format = await formatOf(pool.query, place).catch((error) =>
      error.code === NO_SUCH_RELATION ? 0 : Promise.reject(error),
    )
    return {
      place,
      oldFormat: format > 0 && format < MIGRATIONS.length ? format : undefined,
      survey: async (ids) => (format > 0 ? survey(pool, ids) : { tables: [] }),
      close: pool.close,
    }
  } catch (error) {
    await pool.close()
    throw cannotOpen(place, error)
  }
}

export async function one<Row extends object>(query: Query, text: string, ...values: unknown[]) {
  return (await query<Row>(text, values)).rows.at(0)
}

export async function survey({ query, transaction }: Pool, ids?: ReadonlySet<string>): Promise<Survey> {
  /** PostgreSQL can plan no query on rows that have a damaged index. Making it anew changes none of them. */
  async function despiteIndexes<T>(read: () => Promise<T>): Promise<T> {
    return read().catch(async (error) => {
      if (error.code !== DAMAGED_INDEX) throw error
      for (const rows of ['tables', 'states', 'codes', 'commits']) await query(`REINDEX TABLE ${rows}`)
      return read()
    })
  }

  const { rows } = await despiteIndexes(() => query<{ id: string }>(SQL.ids))
  async function* tables(): AsyncGenerator<Remains> {
    for (const { id } of rows.filter((row) => ids?.has(row.id) ?? true)) {
      // A lost connection must not pass for damage.
      const table = await despiteIndexes(() => transaction((within) => whole(within, id), ONE_MOMENT)).catch((error) =>
        error.code?.startsWith(DAMAGED) ? { id, codes: [], commits: [] } : Promise.reject(error),
      )
      if (table) yield table
    }
  }
  return { tables: tables() }
}

export async function whole(query: Query, id: string): Promise<Remains | undefined> {
  const row = await one<{ madeAt: number }>(query, SQL.table, id)
  const checkpoint = await one<Checkpoint>(query, SQL.checkpoint, id)
  if (!row && !checkpoint) return undefined
  const first = await one<{ firstState: string }>(query, SQL.firstState, id)
  const codes = (await query<{ code: string }>(SQL.codes, [id])).rows.map(({ code }) => code)
  const { rows: commits } = await query<CommitRow>(SQL.after, [id, 0])
  return { id, madeAt: row?.madeAt, codes, firstState: first?.firstState, checkpoint, commits }
}
