import pg from 'pg'

export type Query = <Row extends object>(text: string, values?: readonly unknown[]) => Promise<pg.QueryResult<Row>>

export interface Pool {
  readonly query: Query
  /** Is rolled back if the work throws or gives false. `mode` is what follows BEGIN. */
  transaction<T>(work: (query: Query) => Promise<T>, mode?: string): Promise<T>
  close(): Promise<void>
}

/** Our only bigints are times and sizes, which fit in a number. */
const types = {
  getTypeParser: (type: number) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type)),
} as pg.CustomTypesConfig

export function connectionTo(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'holmgang',
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    // The system's default is two hours, for which a listener whose database has vanished would hear nothing.
    keepAliveInitialDelayMillis: 10_000,
  }
}

/** A pool for the store, and the database's name for messages. */
export async function connect(url: string, max: number): Promise<{ pool: Pool; place: string }> {
  const { host, pathname } = new URL(url)
  return { pool: openPool(url, max), place: `PostgreSQL at ${host}${pathname}` }
}

/** P11: a server that loses its power in a transaction keeps its locks, and every other's commits queue behind them. */
const ABANDONED_MS = 15_000

/** Connections that outlast the database's restarts. */
export function openPool(url: string, max: number, abandonedMs = ABANDONED_MS): Pool {
  const driver = new pg.Pool({
    ...connectionTo(url),
    max,
    types,
    query_timeout: 60_000,
    async onConnect(client) {
      // Whoever holds a connection that breaks finds out at their query. An unheard error would end the process.
      client.on('error', () => {})
      // With this off, the database would acknowledge a commit that a crash can lose.
      await client.query(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
      )
    },
  }).on('error', () => {})

  async function transaction<T>(work: (query: Query) => Promise<T>, mode = ''): Promise<T> {
    const client = await driver.connect()
    try {
      await client.query(`BEGIN ${mode}; SET LOCAL idle_in_transaction_session_timeout = ${abandonedMs}`)
      const result = await work(querying(client))
      await client.query(result === false ? 'ROLLBACK' : 'COMMIT')
      client.release()
      return result
    } catch (error) {
      // Closing the connection rolls back whatever state it is in.
      client.release(true)
      throw error
    }
  }

  return { query: querying(driver), transaction, close: () => driver.end() }
}

/** PostgreSQL's text cannot hold a NUL, which a client may put in a code or a command's id. JSON has none. */
function querying(client: pg.Pool | pg.ClientBase): Query {
  const storable = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(storable)
    return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value
  }
  return (text, values = []) => client.query(text, values.map(storable))
}
