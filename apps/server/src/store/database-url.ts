import { unescape as unescapeText } from 'node:querystring'
import { StartError } from '../errors'

/** psql takes a user or a port with no host between them, as a socket needs none. No URL parser does. */
const BEFORE_MISSING_HOST = /^\w+:\/\/([^/?#]*@)?(?=(:\d+)?([/?]|$))/

const defaultHost = () => process.env.PGHOST || 'localhost'

/** Gives an address that `URL` can read. A bad one is not quoted back, since it may hold a password. */
export function databaseUrlOf(text: string | undefined): string | undefined {
  if (!text) return undefined
  const withHost = (start: string) => start + encodeURIComponent(defaultHost())
  const url = URL.canParse(text) ? text : text.replace(BEFORE_MISSING_HOST, withHost)
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return url
  throw new StartError('DATABASE_URL must be an address such as postgres://user:password@host/database.')
}

/** As in psql, the last one of a name counts. */
function parameterOf(url: string, name: string): string | undefined {
  return new URL(url).searchParams.getAll(name).at(-1) || undefined
}

/** Overrides parameters. The rest is left as it was typed, since the driver forgives escapes that `URL` would alter. */
function withParameters(url: string, parameters: Record<string, string>): string {
  const typed = url.replace(/#.*/, '')
  return `${typed}${typed.includes('?') ? '&' : '?'}${new URLSearchParams(parameters)}`
}

/** The folder of the socket, if the address leads to one. */
function socketOf(url: string): string | undefined {
  const host = parameterOf(url, 'host') ?? (unescapeText(new URL(url).hostname) || defaultHost())
  return host.startsWith('/') ? host : undefined
}

/** The database's name for messages, with no password. */
export function placeOf(url: string): string {
  const { hostname, port, pathname } = new URL(url)
  const socket = socketOf(url)
  if (socket) return `PostgreSQL at ${socket}${pathname.replace(/^\/(?=.)/, ', database ')}`
  const address = [parameterOf(url, 'host') ?? (hostname || defaultHost()), parameterOf(url, 'port') ?? port]
  return `PostgreSQL at ${address.filter(Boolean).join(':')}${pathname}`
}

/** psql's `connect_timeout`, in milliseconds. */
export function timeoutOf(url: string): number | undefined {
  const seconds = Number(parameterOf(url, 'connect_timeout'))
  return seconds > 0 ? seconds * 1000 : undefined
}

/** With any of these and no sslmode, the driver has always chosen by itself whether to use TLS. */
const OTHER_TLS_PARAMETERS = ['ssl', 'sslcert', 'sslkey', 'sslrootcert', 'sslnegotiation']

/** What to give the driver, in order, for sslmode to mean what it does in psql. Left to itself, it verifies in every mode. */
export function addressesToTry(typed: string): string[] {
  const root = parameterOf(typed, 'sslrootcert')
  const url = root === 'system' ? withParameters(typed, { sslrootcert: '' }) : typed
  const inMode = (sslmode: string) => withParameters(url, { sslmode, uselibpqcompat: 'true' })
  if (socketOf(url)) return [inMode('disable')]
  // Anyone can get a certificate from a public root, so one is worth nothing unless its name is checked too.
  if (root === 'system') return [inMode('verify-full')]

  const mode = modeOf(url)
  switch (mode) {
    case 'allow':
      return [inMode('disable'), inMode('prefer')]
    case 'prefer':
      return [inMode('prefer'), inMode('disable')]
    case 'verify-ca':
      return [inMode(root ? mode : 'verify-full')]
    case 'disable':
    case 'require':
    case 'verify-full':
      return [inMode(mode)]
    default:
      return [url]
  }
}

function modeOf(url: string): string | undefined {
  const mode = parameterOf(url, 'sslmode')
  if (mode || OTHER_TLS_PARAMETERS.some((name) => parameterOf(url, name))) return mode
  // psql's default is `prefer`. This gets in wherever that does, and adds no TLS where a database works without.
  return process.env.PGSSLMODE || 'allow'
}
