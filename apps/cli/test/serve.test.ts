import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { renderUnicodeCompact } from 'uqr'
import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { expectFailure, start, tempFolder } from './command'

const qrCodeOf = (address) => renderUnicodeCompact(address, { border: 2 })
const logOf = (stderr) =>
  stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
const info = (msg) => ({ level: 'info', time: expect.stringMatching(/^\d{4}-.+Z$/), msg })
/** Settings that make the server's process run this code as well. */
const running = (code) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` })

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
  [['serve'], 'SIGHUP'],
])('holmgang %j prints its address with a QR code, serves there, and stops cleanly on %s', async (args, signal) => {
  const DATA_DIR = tempFolder()
  const { origin, child, ended } = await serving(args, { DATA_DIR })
  expect(await (await fetch(`${origin}/health`)).json()).toEqual({ status: 'ok' })

  child.kill(signal)
  const { status, stdout, stderr } = await ended
  expect(status).toBe(0)
  expect(logOf(stderr)).toEqual([
    { ...info('started'), version, node: process.version, port: Number(new URL(origin).port), basePath: '/' },
    { ...info('stopping'), signal },
    info('stopped'),
  ])
  expect(stdout).toContain(DATA_DIR)
  expect(readdirSync(DATA_DIR).filter((name) => name.startsWith('holmgang'))).toEqual(['holmgang.sqlite'])
  expect(stdout).toContain(qrCodeOf(origin))
})

test('P17 the QR code has the address for phones, where there is one', async () => {
  const { printed } = await serving([], { PUBLIC_URL: 'https://duel.example' })
  expect(printed.stdout).toMatch(/On phones +https:\/\/duel\.example\n/)
  expect(printed.stdout).toContain(qrCodeOf('https://duel.example'))
})

test('P18 the printed addresses and the QR code have the base path', async () => {
  const { printed, origin } = await serving([], { PUBLIC_URL: 'https://example.org/duel' })
  expect(printed.stdout).toContain(`On this computer   ${origin}/duel/\n`)
  expect(printed.stdout).toMatch(/On phones +https:\/\/example\.org\/duel\/\n/)
  expect(printed.stdout).toContain(qrCodeOf('https://example.org/duel/'))
})

test('a fault that nothing caught is logged as JSON, and ends the server with 1', async () => {
  const { child, ended } = await serving([], running('process.on("SIGUSR2", () => Promise.reject(Error("Oh")))'))
  child.kill('SIGUSR2')
  const { status, stderr } = await ended
  expect([status, logOf(stderr).at(-1)]).toMatchObject([1, { level: 'fatal', msg: 'crashed', err: { message: 'Oh' } }])
})

test('a stop that hangs is given up, with 1', async () => {
  const hang = 'import { Server } from "node:http"; Server.prototype.close = () => {}'
  const { child, ended } = await serving([], running(hang))
  child.kill('SIGTERM')
  const { status, stderr } = await ended
  expect([status, logOf(stderr).at(-1)]).toMatchObject([1, { level: 'fatal', msg: 'could not stop in time' }])
})

test.each([
  [{ PORT: 'eighty' }, /PORT must be a number/],
  [{ DATA_DIR: 'package.json' }, /Cannot open .* Check DATA_DIR/],
])('%j is an error', async (settings, reason) => {
  expectFailure(await start(['serve'], settings).ended, reason)
})

test('P24 a database file of 0 bytes is started on with a warning, and its write-ahead log is kept', async () => {
  const DATA_DIR = tempFolder()
  writeFileSync(join(DATA_DIR, 'holmgang.sqlite'), '')
  writeFileSync(join(DATA_DIR, 'holmgang.sqlite-wal'), 'All that is left')
  const { child, ended } = await serving([], { DATA_DIR })
  child.kill()
  expect(logOf((await ended).stderr)[0]).toMatchObject({
    level: 'warn',
    msg: expect.stringMatching(/0 bytes.*holmgang restore/),
  })
  expect(readdirSync(DATA_DIR)).toContainEqual(expect.stringMatching(/empty-.*-wal$/))
})

test('P24 an SQLite that cannot be loaded says how to build it', async () => {
  const broken = `process.dlopen = () => { throw Object.assign(new Error('no'), { code: 'ERR_DLOPEN_FAILED' }) }`
  expectFailure(await start([], running(broken)).ended, /SQLite is not built for Node v.*npm rebuild better-sqlite3/)
})
