import { once } from 'node:events'
import { renderUnicodeCompact } from 'uqr'
import { expect, test } from 'vitest'
import { expectFailure, start, tempFolder } from './command'

const qrCodeOf = (address) => renderUnicodeCompact(address, { border: 2 })

async function serving(args, settings) {
  const server = start(args, settings)
  while (!/[█▀▄]\n$/.test(server.printed.stdout)) {
    const failure = await Promise.race([once(server.child.stdout, 'data').then(() => undefined), server.ended])
    expect(failure).toBeUndefined()
  }
  const [origin] = server.printed.stdout.match(/http:\/\/127\.0\.0\.1:\d+/)
  return { ...server, origin }
}

test.each([
  [[], 'SIGINT'],
  [['serve'], 'SIGTERM'],
])('holmgang %j prints its address with a QR code, serves there, and stops cleanly on %s', async (args, signal) => {
  const DATA_DIR = tempFolder()
  const { origin, child, ended } = await serving(args, { DATA_DIR })
  expect(await (await fetch(`${origin}/health`)).json()).toEqual({ status: 'ok' })

  child.kill(signal)
  const { status, stdout, stderr } = await ended
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toContain(DATA_DIR)
  expect(stdout).toContain(qrCodeOf(origin))
})

test('P17 the QR code has the address for phones, where there is one', async () => {
  const { printed } = await serving([], { PUBLIC_URL: 'https://duel.example' })
  expect(printed.stdout).toMatch(/On phones +https:\/\/duel\.example\n/)
  expect(printed.stdout).toContain(qrCodeOf('https://duel.example'))
})

test.each([
  [{ PORT: 'eighty' }, /PORT must be a number/],
  [{ DATA_DIR: 'package.json' }, /Cannot open .* Check DATA_DIR/],
])('%j is an error', async (settings, reason) => {
  expectFailure(await start(['serve'], settings).ended, reason)
})
