import type { IncomingMessage } from 'node:http'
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
