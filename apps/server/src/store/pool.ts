import pg from 'pg'
import { StartError } from '../errors'
import { addressesToTry, placeOf, timeoutOf } from './database-url'
import { onceAwake, reasonOf } from './waking'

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

/** A database that sleeps when idle can take this long to accept. One that is down refuses at once. */
const ACCEPTING_MS = 15_000

/** The driver gives this error no code or class, so only its text tells it. */
const hasNoTls = (error: unknown) => (error as Error).message === 'The server does not support SSL connections'

/** 28000 is what pg_hba.conf refuses with, among others. Each of these comes before any query is sent. */
function mayBeAboutTls(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException
  return hasNoTls(error) || code === '28000' || code.startsWith('ERR_SSL_')
}

type Connection = <T>(open: (config: pg.ClientConfig) => Promise<T>) => Promise<T>

/** Gives a way to open connections. The driver cannot fall back to or from TLS as psql does, so that is done here. */
export function connectionTo(url: string): Connection {
  let configs = addressesToTry(url).map((connectionString) => ({
    connectionString,
    application_name: 'holmgang',
    connectionTimeoutMillis: timeoutOf(url) ?? ACCEPTING_MS,
    keepAlive: true,
    // The system's default is two hours, for which a listener whose database has vanished would hear nothing.
    keepAliveInitialDelayMillis: 10_000,
  })) as [pg.ClientConfig, pg.ClientConfig?]

  return async (open) => {
    const [usual, other] = configs
    try {
      return await open(usual)
    } catch (error) {
      if (!other || !mayBeAboutTls(error)) throw error
      const opened = await open(other).catch((second) => Promise.reject(hasNoTls(second) ? error : second))
      configs = [other, usual]
      return opened
    }
  }
}

/**
 * A pool for the store, once the database answers and is fit for it, and the database's name for messages.
 * `tell` hears that the database is being waited for.
 */
export async function connect(
  url: string,
  max: number,
  { tell = console.error }: { tell?: (text: string) => void } = {},
): Promise<{ pool: Pool; place: string }> {
  const place = placeOf(url)
  const pool = openPool(url, max)
  try {
    const { rows } = await onceAwake(url, tell, () =>
      pool.query<{ encoding: string; isInUse: boolean }>(
        `SELECT current_setting('server_encoding') AS encoding, to_regclass('holmgang_formats') IS NOT NULL AS "isInUse"`,
      ),
    )
    const { encoding, isInUse } = rows[0] ?? {}
    // SQL_ASCII converts nothing, so UTF-8 comes back as it went in.
    if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return { pool, place }
    if (isInUse) return { pool: inAscii(pool), place }
    throw new StartError(
      `${place} is encoded in ${encoding}, which cannot hold all that players write. ` +
        'Make a database with "createdb --encoding=UTF8 --locale=C --template=template0 NAME", and name it in DATABASE_URL.',
    )
  } catch (error) {
    await pool.close()
    throw cannotOpen(place, error)
  }
}

export function cannotOpen(place: string, error: unknown): StartError {
  if (error instanceof StartError) return error
  return new StartError(`Cannot open ${place}: ${reasonOf(error)}. Check DATABASE_URL.`)
}

/** P9: the first release took a database in any encoding. All that players write is stored as JSON, which has escapes. */
function inAscii(pool: Pool): Pool {
  const escaped = (text: string) =>
    text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return {
    ...pool,
    query: rewriting(pool.query, escaped),
    transaction: (work, mode) => pool.transaction((query) => work(rewriting(query, escaped)), mode),
  }
}

/** P11: a server that loses its power in a transaction keeps its locks, and every other's commits queue behind them. */
const ABANDONED_MS = 15_000

/** When the driver gives up on a login, as with no password, it leaves the socket open, and the process cannot exit. */
class Client extends pg.Client {
  constructor(config?: string | pg.ClientConfig) {
    super(config)
    this.connection.once('error', () => this.connection.stream.destroy())
  }
}

async function onConnect(client: pg.ClientBase): Promise<void> {
  // Whoever holds a connection that breaks finds out at their query. An unheard error would end the process.
  client.on('error', () => {})
  // With this off, the database would acknowledge a commit that a crash can lose.
  await client.query(
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
  )
}

/** Connections that outlast the database's restarts. */
export function openPool(url: string, max: number, abandonedMs = ABANDONED_MS): Pool {
  const connection = connectionTo(url)
  /** One for each way in that has been tried: with TLS, or without. */
  const drivers = new Map<pg.ClientConfig, pg.Pool>()
  let isClosed = false

  function withDriver<T>(use: (driver: pg.Pool) => Promise<T>): Promise<T> {
    return connection(async (config) => {
      if (isClosed) throw new Error('the pool is closed')
      const driver =
        drivers.get(config) ??
        new pg.Pool({ ...config, Client, max, types, query_timeout: 60_000, onConnect }).on('error', () => {})
      drivers.set(config, driver)
      return use(driver)
    })
  }

  async function transaction<T>(work: (query: Query) => Promise<T>, mode = ''): Promise<T> {
    const client = await withDriver((driver) => driver.connect())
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

  return {
    query: (text, values) => withDriver((driver) => querying(driver)(text, values)),
    transaction,
    async close() {
      isClosed = true
      await Promise.all([...drivers.values()].map((driver) => driver.end()))
    },
  }
}

/** PostgreSQL's text cannot hold a NUL, which a client may put in a code or a command's id. JSON has none. */
function querying(client: pg.Pool | pg.ClientBase): Query {
  return rewriting(
    (text, values) => client.query(text, values as unknown[]),
    (text) => text.replaceAll('\0', '\uFFFD'),
  )
}

/** Changes each text among a query's values. */
function rewriting(query: Query, change: (text: string) => string): Query {
  const changed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(changed)
    return typeof value === 'string' ? change(value) : value
  }
  return (text, values = []) => query(text, values.map(changed))
}
