import { expect, test } from 'vitest'
import { localOrigin, shareableOrigins } from '../src/addresses'
import { ARVE, openTable } from './harness'

function machine(addresses) {
  const infoOf = (address) => ({
    address,
    family: address.includes(':') ? 'IPv6' : 'IPv4',
    internal: address === '127.0.0.1',
  })
  return Object.fromEntries(Object.entries(addresses).map(([name, address]) => [name, [infoOf(address)]]))
}

const LAPTOP = machine({
  lo: '127.0.0.1',
  docker0: '172.17.0.1',
  eth0: '169.254.3.4',
  eth1: 'fe80::1',
  wlan0: '10.0.0.7',
})

test.each([
  [
    'Linux',
    { docker0: '172.17.0.1', tun0: '10.8.0.2', virbr0: '192.168.122.1', enp3s0: '192.168.5.2', wlp2s0: '10.0.0.7' },
  ],
  ['macOS', { utun3: '100.64.0.2', bridge100: '192.168.64.1', en0: '10.0.0.7' }],
  [
    'Windows',
    { 'vEthernet (WSL)': '172.20.0.1', 'VMware Network Adapter VMnet8': '192.168.56.1', 'Wi-Fi': '10.0.0.7' },
  ],
  ['a wired desktop', { wg0: '192.168.9.2', 'br-1f2e': '172.18.0.1', eth0: '10.0.0.7' }],
])('P17 on %s, the address that a phone can reach comes before those of VPNs and containers', (_, addresses) => {
  const origins = shareableOrigins({}, 3000, machine(addresses))
  expect(origins[0]).toBe('http://10.0.0.7:3000')
  expect(origins).toHaveLength(Object.keys(addresses).length)
})

test.each([
  [{}, ['http://10.0.0.7:80', 'http://172.17.0.1:80']],
  [{ host: '0.0.0.0' }, ['http://10.0.0.7:80', 'http://172.17.0.1:80']],
  [{ host: '172.17.0.1' }, ['http://172.17.0.1:80']],
  [{ host: '127.0.0.1' }, []],
  [{ publicOrigin: 'https://duel.example' }, ['https://duel.example']],
])('P17 with %j, only addresses that reach the server are offered', (config, origins) => {
  expect(shareableOrigins(config, 80, LAPTOP)).toEqual(origins)
})

test.each([
  [undefined, 'http://localhost:3000'],
  ['::', 'http://localhost:3000'],
  ['10.0.0.7', 'http://10.0.0.7:3000'],
  ['::1', 'http://[::1]:3000'],
])('with HOST %s, the host’s own address is %s', (host, origin) => {
  expect(localOrigin({ host }, 3000)).toBe(origin)
})

test('P13 the server’s addresses are told to the GM alone', async () => {
  const table = await openTable({ env: { PUBLIC_URL: 'https://duel.example' } })
  const clients = [table.gm, await table.player(ARVE), await table.spectator()]
  expect(await Promise.all(clients.map(({ link }) => link.addresses()))).toEqual([['https://duel.example'], [], []])
})
