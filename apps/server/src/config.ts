import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import proxyAddr from 'proxy-addr'
import { attempt, StartError } from './errors'
import { basePathOf, OWN_NAMES } from './http/base-path'
import { databaseUrlOf } from './store/database-url'

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const

export interface Config {
  readonly port: number
  /** Left out, the server listens on every address. */
  readonly host: string | undefined
  readonly publicOrigin: string | undefined
  /** Where browsers find the home page, with a slash at each end. */
  readonly basePath: string
  readonly dataDir: string
  /** With this, tables are kept in PostgreSQL and not in the data folder. */
  readonly databaseUrl: string | undefined
  /** Whether the hop at this address and depth is a proxy whose X-Forwarded headers are believed. */
  readonly trustsProxy: (address: string, hop: number) => boolean
  readonly logLevel: (typeof LOG_LEVELS)[number]
  readonly rateFactor: number
  /** It takes this to make or import a table. */
  readonly tablePassword: string | undefined
  /** For all tables together. */
  readonly maxStorageBytes: number | undefined
  /** After this long, an untouched practice or challenge table is deleted. */
  readonly expireDays: number | undefined
  /** How many are kept. With 0, none are made. */
  readonly dailyBackups: number
}

export function readConfig(env: Readonly<Record<string, string | undefined>>): Config {
  function setting<T>(name: string, wanted: string, parse: (text: string) => T | undefined): T | undefined {
    const text = env[name]?.trim()
    if (!text) return undefined
    const value = attempt(() => parse(text))
    if (value === undefined) throw new StartError(`${name} must be ${wanted}, not "${text}".`)
    return value
  }
  const whole = (least: number, most: number) => (text: string) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined

  const plainPath = `of letters, digits and - . _ ~, whose first part is none of ${OWN_NAMES.join(', ')}`
  const publicUrl = setting(
    'PUBLIC_URL',
    `an address such as https://example.org/duel, with any path ${plainPath}`,
    urlOf,
  )
  const basePath = setting('BASE_PATH', `a path such as /duel, ${plainPath}`, basePathOf) ?? publicUrl?.path ?? '/'
  if (publicUrl && ![basePath, '/'].includes(publicUrl.path)) {
    throw new StartError(`BASE_PATH is ${basePath}, but PUBLIC_URL has the path ${publicUrl.path}. Set only one path.`)
  }
  const maxStorageMb = setting('MAX_STORAGE_MB', 'a whole number of megabytes, such as 5000', whole(1, 1e9))

  return {
    port: setting('PORT', 'a number from 0 to 65535', whole(0, 65_535)) ?? 3000,
    host: setting('HOST', 'an address', String),
    publicOrigin: publicUrl?.origin,
    basePath,
    dataDir: setting('DATA_DIR', 'a folder', (text) => resolve(text)) ?? join(homedir(), '.holmgang'),
    databaseUrl: databaseUrlOf(env.DATABASE_URL?.trim()),
    trustsProxy: setting('TRUST_PROXY', 'a number of proxies, or their addresses', trustOf) ?? (() => false),
    logLevel:
      setting('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
        LOG_LEVELS.find((level) => level === text.toLowerCase()),
      ) ?? 'info',
    rateFactor: setting('RATE_FACTOR', 'a whole number from 1 to 1000000', whole(1, 1_000_000)) ?? 1,
    tablePassword: setting('TABLE_PASSWORD', 'a text', String),
    maxStorageBytes: maxStorageMb && maxStorageMb * 1e6,
    expireDays: setting('EXPIRE_DAYS', 'a whole number of days from 1 to 36500', whole(1, 36_500)),
    dailyBackups: setting('DAILY_BACKUPS', 'a whole number from 0 to 365', whole(0, 365)) ?? 3,
  }
}

function urlOf(text: string): { origin: string; path: string } | undefined {
  const { protocol, pathname, origin } = new URL(text)
  const path = basePathOf(pathname)
  return /^https?:$/.test(protocol) && path ? { origin, path } : undefined
}

function trustOf(text: string): Config['trustsProxy'] {
  const hops = /^\d+$/.test(text) ? Number(text) : ['false', 'true'].indexOf(text)
  if (hops >= 0) return (_, hop) => hop < hops
  return proxyAddr.compile(text.split(',').map((address) => address.trim()))
}
