import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import type { Config } from './config'

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>
>

const WIRELESS = /^(wl|wi-?fi|en0$)/i
const VIRTUAL =
  /docker|podman|veth|virbr|vbox|virtual|vmnet|vmware|^br-|^bridge|^cni|^lx[cd]|tun|tap|^wg|^zt|^ppp|tailscale|vpn|wsl/i

/** Where other devices may reach the server, with the address that a phone on the Wi-Fi can reach first. */
export function shareableOrigins(
  { host, publicOrigin }: Pick<Config, 'host' | 'publicOrigin'>,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  if (publicOrigin) return [publicOrigin]
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, ...info })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .filter(({ address }) => listensEverywhere(host) || address === host)
    .sort((a, b) => likelihood(b) - likelihood(a))
    .map(({ address }) => `http://${address}:${port}`)
}

export function localOrigin({ host }: Pick<Config, 'host'>, port: number): string {
  const name = listensEverywhere(host) ? 'localhost' : (host as string)
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`
}

function listensEverywhere(host: string | undefined): boolean {
  return host === undefined || host === '0.0.0.0' || host === '::'
}

function likelihood({ name, address }: { name: string; address: string }): number {
  const kind = VIRTUAL.test(name) ? -4 : WIRELESS.test(name) ? 2 : 0
  return kind + (address.startsWith('192.168.') ? 1 : 0)
}
