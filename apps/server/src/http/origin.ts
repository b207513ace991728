import type { IncomingMessage } from 'node:http'
import type { Config } from '../config'

/** Whether a request is from one of our own pages, or from a program, which sends no Origin. */
export function isOwnOrigin({ headers, socket }: IncomingMessage, config: Config): boolean {
  const { origin } = headers
  // A script tag sends no Origin either, but browsers say where it stands.
  if (origin === undefined) return !['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']))
  if (origin === config.publicOrigin) return true
  const forwarded = config.trustsProxy(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined
  return URL.canParse(origin) && [headers.host, forwarded].includes(new URL(origin).host)
}
