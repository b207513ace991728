// Whom a request is from, and how it is turned away.
import type { IncomingMessage } from 'node:http'
import type { ReplayRefusalCode } from '@holmgang/protocol'
import type { Refusal } from '@holmgang/rules'
import type { Response } from 'express'
import ipaddr from 'ipaddr.js'
import proxyAddr from 'proxy-addr'
import type { Config } from '../config'

/** The address that limits are counted by. One home or phone has a whole IPv6 /64 to pick addresses from. */
export function visitorOf(request: IncomingMessage, { trustsProxy }: Pick<Config, 'trustsProxy'>): string {
  const text = proxyAddr(request, trustsProxy) ?? ''
  if (!ipaddr.isValid(text)) return text
  const address = ipaddr.process(text)
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(':')}/64` : address.toString()
}

/** Whether a request is from one of our own pages, or from a program, which sends no Origin. */
export function isOwnOrigin({ headers, socket }: IncomingMessage, config: Config): boolean {
  const { origin } = headers
  // A script tag sends no Origin either, but browsers say where it stands.
  if (origin === undefined) return !['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']))
  if (origin === config.publicOrigin) return true
  const forwarded = config.trustsProxy(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined
  return URL.canParse(origin) && [headers.host, forwarded].includes(new URL(origin).host)
}

export const STATUSES: Partial<Record<ReplayRefusalCode, number>> = {
  invalid: 400,
  'other-origin': 403,
  'password-needed': 403,
  'wrong-key': 403,
  'no-such-table': 404,
  'no-such-fight': 404,
  'no-replay': 404,
  'too-fast': 429,
  'too-many-guesses': 429,
  'too-many-tables': 429,
  'too-many-uploads': 429,
  'server-full': 507,
}

export function turnAway(response: Response, refusal: Refusal<ReplayRefusalCode>, status?: number): void {
  response.status(status ?? STATUSES[refusal.code] ?? 400).json({ refusal })
}
