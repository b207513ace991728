import { spawnSync } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statfsSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { makeKey } from '@holmgang/client'
import { LIMITS } from '@holmgang/protocol'
import { expect, onTestFinished, test } from 'vitest'
import {
  ARVE,
  bearer,
  built,
  from,
  openServer,
  openTable,
  roundOf,
  sheet,
  stalledUpload,
  storeAt,
} from '../../../server/test/harness'
import { playDuel } from './support/playable'
import { ROOT } from './support/run'

const COMMAND = join(ROOT, 'bin', 'holmgang.js')
const NOTING = { type: 'noteFighter', fighter: ARVE, note: 'x'.repeat(10_000) }

/** Thirty rounds out of reach, which one player's burst has room for. Gives the round that follows. */
async function playRounds(table) {
  const arve = await table.player(ARVE)
  for (let round = 0; round < 30; round += 1) {
    for (const client of [table.gm, arve]) await client.answer({ card: 'hold' })
  }
  return roundOf(arve)
}

test('P23 a server with its log on a full disk says so, stays up, and gives room back when a table is deleted', async (context) => {
  const disk = mkdtempSync(join(tmpdir(), 'holmgang-disk-'))
  onTestFinished(() => {
    spawnSync('umount', [disk])
    rmSync(disk, { recursive: true })
  })
  context.skip(
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', disk]).status !== 0,
    'a small disk takes the right to mount one',
  )
  const command = ['/bin/sh', '-c', 'exec "$0" "$1" 2>>"$2"', process.execPath, COMMAND, join(disk, 'log')]
  const server = await openServer({
    store: { DATA_DIR: disk },
    launch: (options) => built({ ...options, command }),
    env: { LOG_LEVEL: 'info' },
  })
  const [small, large] = [await openTable({ server }), await openTable({ server })]
  const health = async () => (await server.get('/health')).status

  while ((await large.gm.tries(NOTING)) === 'ok');
  const filler = openSync(join(disk, 'filler'), 'w')
  expect(() => {
    for (;;) writeSync(filler, Buffer.alloc(4096))
  }).toThrow('ENOSPC')
  closeSync(filler)
  await expect.poll(health, { timeout: 30_000 }).toBe('full')
  for (let count = 0; count < 20; count += 1) expect(await small.gm.tries(NOTING)).toBe('server-full')

  const removal = { method: 'DELETE', headers: bearer(large.gm.credentials.key) }
  expect((await fetch(`${server.origin}/api/tables/${large.id}`, removal)).status).toBe(200)
  const { bavail, bsize } = statfsSync(disk)
  expect([await health(), bavail * bsize > 12e6]).toEqual(['ok', true])
  expect((await playDuel(small)).winner).toMatch(/heroes|enemies/)
  expect(readFileSync(join(disk, 'log'), 'utf8')).toContain('table deleted')
})

test('P23 under a 512 MB heap, a flood of uploads, imports and proposals leaves the server within its caps, and a duel playable', async () => {
  let pid = 0
  const launch = async (options) => {
    const running = await built(options)
    pid = running.pid
    return running
  }
  const env = { RATE_FACTOR: '1', TRUST_PROXY: '1', MAX_STORAGE_MB: '100', NODE_OPTIONS: '--max-old-space-size=512' }
  const duel = await openTable({ launch, env })
  const { server } = duel
  const flooded = await openTable({ server })
  const sample = await flooded.archive()
  const withLog = (count, passage) =>
    JSON.stringify({ ...sample, fight: { ...sample.fight, log: Array(count).fill(passage) } })
  const bring = (archive, host) =>
    server.post('/api/archives', archive, { ...bearer(makeKey()), ...from(`192.0.2.${host}`) }).catch(() => ({}))

  async function propose(times) {
    let last = {}
    for (let count = 0; count < times; count += 1) {
      const wire = await server.wire(flooded.asPlayer(), { extraHeaders: from(`198.51.100.${count}`) })
      const proposing = { type: 'proposeFighter', system: 'gard', sheet: sheet('x'.repeat(80)) }
      last = (await Promise.all(Array.from({ length: 100 }, () => wire.send(proposing)))).at(-1)
      wire.socket.disconnect()
    }
    return last.refusal?.code
  }

  const [stalled, lastProposal, first] = await Promise.all([
    Promise.all(Array.from({ length: 10 }, (_, host) => stalledUpload(server, `192.0.2.${host % 5}`, 95e6, 94e6))),
    propose(30),
    playRounds(await openTable({ server })),
  ])
  expect(stalled.filter(({ status }) => status === 408).length).toBeLessThanOrEqual(1)
  expect([lastProposal, first]).toEqual(['guests-full', 31])

  const long = withLog(200_000, { notes: [{ type: 'paused', fighters: [] }], events: [] })
  const archives = [withLog(400_000, { events: [] }), `[${'{},'.repeat(30e6)}{}]`, long, long]
  const [imports, second] = await Promise.all([Promise.all(archives.map(bring)), playRounds(duel)])
  expect(imports.slice(0, 2).map(({ refusal }) => refusal.message)).toEqual([
    expect.stringContaining('passages'),
    expect.stringContaining('memory'),
  ])
  expect(
    imports
      .slice(2)
      .map(({ status }) => status)
      .sort(),
  ).toEqual([201, 507])
  expect(second).toBe(31)

  const store = await storeAt(server.store)
  const proposals = (await store.whole(flooded.id)).commits.reduce((sum, { events }) => sum + events.length, 0)
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024
  console.log(
    `The server's peak was ${Math.round(peak / 1e6)} MB, and it stores ${Math.round((await store.size()) / 1e6)} MB.`,
  )
  expect([proposals < LIMITS.guestBytes, (await store.size()) < 100e6, peak < 800e6]).toEqual([true, true, true])
  expect([await server.get('/health'), server.output.includes('crashed')]).toEqual([{ status: 'ok' }, false])
})
