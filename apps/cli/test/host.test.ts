import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectFailure, start, tempFolder } from './command'

/** A running server with one table, and the command as its host would give it. */
async function serving() {
  const settings = { DATA_DIR: tempFolder(), DAILY_BACKUPS: '0' }
  const { child, printed, ended } = start([], settings)
  while (!/http:\S+\n/.test(printed.stdout)) await once(child.stdout, 'data')
  const [origin] = /http:\S+/.exec(printed.stdout)
  const body = JSON.stringify({ key: 'k'.repeat(32), name: 'Åsa’s holm', sample: 'gard' })
  const response = await fetch(new URL('/api/tables', origin), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
  return {
    origin,
    file: join(settings.DATA_DIR, 'holmgang.sqlite'),
    stop: () => child.kill() && ended,
    made: await response.json(),
    host: (...args) => start(args, { ...settings, PUBLIC_URL: origin }).ended,
  }
}

test('tables lists them, and gives a GM link that opens one', async () => {
  const { origin, made, host } = await serving()
  expect((await host('tables')).stdout).toMatch(
    new RegExp(`^${made.table}  ${made.code}  .* kB  Åsa’s holm\n1 table in .*sqlite\n$`),
  )
  expect(JSON.parse((await host('tables', '--json')).stdout)).toMatchObject([
    { id: made.table, code: made.code, system: 'gard' },
  ])

  const link = new URL((await host('tables', '--gm-link', made.code.toLowerCase())).stdout)
  const archiveWith = (key) =>
    fetch(new URL(`/api/tables/${made.table}/archive`, origin), { headers: { authorization: `Bearer ${key}` } })
  expect(link.pathname).toBe(`/gm/${made.table}`)
  expect([(await archiveWith(link.hash.slice(1))).status, (await archiveWith('k'.repeat(32))).status]).toEqual([
    200, 403,
  ])
  expectFailure(await host('tables', '--gm-link', 'XXXXX'), /no table "XXXXX"/)
})

test('P10 a table that was deleted comes back from a backup', async () => {
  const { made, host } = await serving()
  const file = join(tempFolder(), 'tables.backup')
  expect((await host('backup', file)).stdout).toBe(`Wrote 1 table to ${file}.\n`)
  await host('tables', '--delete', made.table)
  expect((await host('tables', '--json')).stdout).toBe('[]\n')
  expect((await host('restore', file)).stdout).toMatch(/^Restored 1 table to /)
  expect((await host('tables')).stdout).toContain(made.code)
})

async function withZeroedPage() {
  const { file, stop, made, host } = await serving()
  const backup = join(tempFolder(), 'tables.backup')
  await host('backup', backup)
  expect(await host('check')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^1 of 1 table sound in /) })
  await stop()
  const bytes = readFileSync(file)
  const page = Math.floor(bytes.indexOf(`${made.code}${made.table}`) / 4096)
  writeFileSync(file, bytes.fill(0, page * 4096, (page + 1) * 4096))
  return { made, host, backup }
}

test('P22 check, tables and backup name what is damaged and say how to recover, and a repair does', async () => {
  const { made, host, backup } = await withZeroedPage()
  const named = expect.stringContaining(`Table ${made.table} (Åsa’s holm) is damaged`)
  expect(await host('check')).toEqual({ status: 1, stdout: named, stderr: expect.stringContaining('check --repair') })
  expect(await host('tables')).toEqual({
    status: 0,
    stdout: expect.stringContaining('(damaged)'),
    stderr: expect.stringContaining('holmgang check'),
  })
  const saved = await host('backup', backup)
  expect(saved).toEqual({ status: 1, stdout: `Wrote 1 table to ${backup}.\n`, stderr: named })
  expect(saved.stderr).toMatch(/kept as .*before-.*holmgang check/)
  expect((await host('check', '--repair')).status).toBe(0)
  expect((await host('check')).status).toBe(0)
})

test.each(['restore', 'delete'])('P22 a zeroed page does not block a %s', async (what) => {
  const { made, host, backup } = await withZeroedPage()
  const done = await (what === 'restore' ? host('restore', backup) : host('tables', '--delete', made.code))
  expect(done).toMatchObject({ status: 0, stderr: expect.stringContaining('is rebuilt') })
  expect((await host('check')).stdout).toMatch(what === 'restore' ? /^1 of 1/ : /^0 of 0/)
})

test.each([
  [['backup', 'anything'], { DATA_DIR: '/no/such/folder' }, /there is no .*; set DATA_DIR/],
  [['backup', '/no/such/folder/backup'], {}, /Cannot write/],
  [['restore', 'no-such-file'], {}, /Cannot read no-such-file/],
  [['restore', 'README.md'], {}, /is not a backup/],
])('%j is refused in one line', async (args, settings, reason) => {
  expectFailure(await start(args, settings).ended, reason)
})
