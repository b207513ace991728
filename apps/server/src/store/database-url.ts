import { unescape as unescapeText } from 'node:querystring'
import { StartError } from '../start-error'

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
export function parameterOf(url: string, name: string): string | undefined {
  return new URL(url).searchParams.getAll(name).at(-1) || undefined
}

/** Overrides parameters. The rest is left as it was typed, since the driver forgives escapes that `URL` would alter. */
export function withParameters(url: string, parameters: Record<string, string>): string {
  const typed = url.replace(/#.*/, '')
  return `${typed}${typed.includes('?') ? '&' : '?'}${new URLSearchParams(parameters)}`
}

/** The folder of the socket, if the address leads to one. */
export function socketOf(url: string): string | undefined {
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
