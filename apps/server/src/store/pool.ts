import pg from 'pg'
import { StartError } from '../start-error'
import { placeOf, timeoutOf } from './database-url'
import { addressesToTry, hasNoTls, mayBeAboutTls } from './sslmode'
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

export interface ConnectOptions {
  /** For one that only reads, and so must be able to get the tables out of a database that a server would refuse. */
  readonly anyEncoding?: boolean
  /** Hears that the database is being waited for. Left out, that goes to standard error. */
  readonly tell?: (text: string) => void
}

/** A pool for the store, once the database answers and is fit for it, and the database's name for messages. */
export async function connect(
  url: string,
  max: number,
  { anyEncoding = false, tell = console.error }: ConnectOptions = {},
): Promise<{ pool: Pool; place: string }> {
  const place = placeOf(url)
  const pool = openPool(url, max)
  try {
    const { rows } = await onceAwake(url, tell, () => pool.query<{ server_encoding: string }>('SHOW server_encoding'))
    if (!anyEncoding) refuseNarrowEncoding(place, rows[0]?.server_encoding)
    return { pool, place }
  } catch (error) {
    await pool.close()
    if (error instanceof StartError) throw error
    throw new StartError(`Cannot open ${place}: ${reasonOf(error)}. Check DATABASE_URL.`)
  }
}

function refuseNarrowEncoding(place: string, encoding: string | undefined): void {
  // SQL_ASCII converts nothing, so UTF-8 comes back as it went in.
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return
  throw new StartError(
    `${place} is encoded in ${encoding}, which cannot hold all that players write. ` +
      'Make a database with "createdb --encoding=UTF8 --locale=C --template=template0 NAME", and name it in DATABASE_URL. ' +
      'To move your tables, run "holmgang backup FILE" with the old DATABASE_URL, and "holmgang restore FILE" with the new.',
  )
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
  const storable = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(storable)
    return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value
  }
  return (text, values = []) => client.query(text, values.map(storable))
}
