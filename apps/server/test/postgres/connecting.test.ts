import { execFileSync } from 'node:child_process'
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest'
import { postgresProgram, startPostgres } from '../../../../scripts/postgres.js'
import { find } from '../../../../scripts/programs.js'
import { readConfig, StartError } from '../../src'
import { openLine } from '../../src/cluster/line'
import { connect } from '../../src/store/pool'
import { askPostgres, built, openServer, openTable } from '../harness'

const IS_ENCRYPTED = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'
const WHO_MAY_CONNECT = `
  local     all all        trust
  host      all holmgang   127.0.0.1/32 trust
  hostssl   all tls_only   127.0.0.1/32 trust
  hostnossl all plain_only 127.0.0.1/32 trust
  host      all guarded    127.0.0.1/32 scram-sha-256
`

const certificates = mkdtempSync(join(tmpdir(), 'holmgang-certificates-'))
const OURS = join(certificates, 'ours.crt')
const STRANGERS = join(certificates, 'strangers.crt')
const sockets = mkdtempSync(join(tmpdir(), 'holmgang-'))
let postgres = null

/** Is for the name localhost, and so not for 127.0.0.1. */
function selfSigned(file) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ')
  execFileSync(find('openssl'), [...request, '-out', file, '-keyout', `${file}.key`], { stdio: 'pipe' })
  return { 'server.crt': readFileSync(file), 'server.key': readFileSync(`${file}.key`) }
}

beforeAll(async () => {
  // PostgreSQL may run as another user.
  chmodSync(sockets, 0o777)
  selfSigned(STRANGERS)
  postgres = await startPostgres(['--fsync=off', '--ssl=on', '--authentication_timeout=600', '-k', sockets], {
    ...selfSigned(OURS),
    'pg_hba.conf': WHO_MAY_CONNECT,
  })
  const roles = ['tls_only', 'plain_only', 'guarded'].map(
    (role) => `CREATE ROLE ${role} LOGIN SUPERUSER PASSWORD 'right'`,
  )
  await askPostgres(postgres.url, roles.join(';'))
})
afterAll(async () => {
  await postgres?.stop()
  for (const folder of [certificates, sockets]) rmSync(folder, { recursive: true })
})

const port = () => new URL(postgres.url).port
const urlOf = (who, query) => `postgres://${who}:${port()}/postgres?${query}`

/** How the store and both of the cluster's connections get in, which must be the same way. */
async function outcomeOf(DATABASE_URL) {
  const { databaseUrl } = readConfig({ DATABASE_URL })
  const line = openLine(databaseUrl)
  onTestFinished(line.close)
  const store = connect(databaseUrl, 1).then(({ pool }) => {
    onTestFinished(pool.close)
    return pool
  })
  const wayOf = async (opening) => ((await (await opening).query(IS_ENCRYPTED)).rows[0].ssl ? 'TLS' : 'plain')
  const ways = await Promise.all(
    [store, line.pool, line.pool.connect()].map((one) => wayOf(one).catch(() => 'refused')),
  )
  expect(ways).toEqual(Array(3).fill(ways[0]))
  return ways[0]
}

function outcomeInPsql(url) {
  const options = { env: { HOME: certificates, PATH: process.env.PATH }, stdio: 'pipe', encoding: 'utf8' }
  try {
    return execFileSync(postgresProgram('psql'), ['-XwAtc', IS_ENCRYPTED, url], options) === 't\n' ? 'TLS' : 'plain'
  } catch (error) {
    if (error.status === 2) return 'refused'
    throw error
  }
}

test.each([
  ['disable', 'holmgang@127.0.0.1', 'no', 'plain'],
  ['disable', 'tls_only@127.0.0.1', 'no', 'refused'],
  ['allow', 'holmgang@127.0.0.1', 'no', 'plain'],
  ['allow', 'tls_only@127.0.0.1', 'no', 'TLS'],
  ['prefer', 'holmgang@127.0.0.1', 'no', 'TLS'],
  ['prefer', 'plain_only@127.0.0.1', 'no', 'plain'],
  ['require', 'holmgang@127.0.0.1', 'no', 'TLS'],
  ['require', 'guarded:right@127.0.0.1', 'no', 'TLS'],
  ['require', 'plain_only@127.0.0.1', 'no', 'refused'],
  ['require', 'holmgang@127.0.0.1', 'its', 'TLS'],
  ['require', 'holmgang@127.0.0.1', 'another', 'refused'],
  ['verify-ca', 'holmgang@127.0.0.1', 'its', 'TLS'],
  ['verify-ca', 'holmgang@localhost', 'another', 'refused'],
  ['verify-ca', 'holmgang@localhost', 'no', 'refused'],
  ['verify-full', 'holmgang@localhost', 'its', 'TLS'],
  ['verify-full', 'holmgang@127.0.0.1', 'its', 'refused'],
  ['verify-full', 'holmgang@localhost', 'another', 'refused'],
  ['verify-full', 'holmgang@localhost', 'no', 'refused'],
])(
  'P24 sslmode=%s for %s on a self-signed server, with %s root, is %s as in psql',
  async (mode, who, root, outcome) => {
    const file = { its: OURS, another: STRANGERS }[root]
    const url = urlOf(who, `sslmode=${mode}${file ? `&sslrootcert=${file}` : ''}`)
    expect([await outcomeOf(url), outcomeInPsql(url)]).toEqual([outcome, outcome])
  },
)

test.each([
  ['allow', 'plain'],
  ['prefer', 'plain'],
  ['require', 'refused'],
])('P24 sslmode=%s on a server with no TLS is %s as in psql', async (mode, outcome) => {
  const url = `${inject('postgres')}?sslmode=${mode}`
  expect([await outcomeOf(url), outcomeInPsql(url)]).toEqual([outcome, outcome])
})

test.each([
  ['', 'holmgang', 'plain'],
  ['', 'tls_only', 'TLS'],
  ['sslmode=no-verify', 'holmgang', 'TLS'],
  ['ssl=true', 'holmgang', 'refused'],
  ['sslmode=require&uselibpqcompat=true', 'holmgang', 'TLS'],
  ['sslmode=verify_full', 'holmgang', 'refused'],
])('P24 with none of psql’s modes, "?%s" for %s is %s', async (query, role, outcome) => {
  expect(await outcomeOf(urlOf(`${role}@127.0.0.1`, query))).toBe(outcome)
})

test('P24 PGSSLMODE counts where the address names no mode', async () => {
  vi.stubEnv('PGSSLMODE', 'require')
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(await outcomeOf(postgres.url)).toBe('TLS')
  expect(await outcomeOf(`${postgres.url}?sslmode=disable`)).toBe('plain')
})

test.each([
  'postgres://holmgang@/postgres?host=DIR&port=PORT',
  'postgresql://holmgang:secret@:PORT/postgres?host=DIR',
  'postgres:///postgres?host=DIR&port=PORT&user=holmgang',
  'postgres://holmgang@ESCAPED:PORT/postgres',
  'postgres://holmgang@/postgres?host=DIR&port=PORT&sslmode=require',
])('P24 %s reaches a socket as in psql', async (form) => {
  const parts = { DIR: sockets, ESCAPED: encodeURIComponent(sockets), PORT: port() }
  const url = form.replace(/DIR|ESCAPED|PORT/g, (name) => parts[name])
  expect([await outcomeOf(url), outcomeInPsql(url)]).toEqual(['plain', 'plain'])
  const { pool, place } = await connect(readConfig({ DATABASE_URL: url }).databaseUrl, 1)
  onTestFinished(pool.close)
  expect(place).toBe(`PostgreSQL at ${sockets}, database postgres`)
})

test('P24 a server over TLS and one over a socket share a table', async () => {
  const table = await openTable({ store: { DATABASE_URL: urlOf('tls_only@127.0.0.1', 'sslmode=require') } })
  const DATABASE_URL = `postgres://holmgang@/postgres?host=${sockets}&port=${port()}`
  await (await openServer({ store: { DATABASE_URL } })).connect(table.asSpectator())
  expect((await table.gm.until(({ view }) => view.gm.spectators > 0)).view.gm.spectators).toBe(1)
})

test.each([
  ['a wrong password', 'guarded:hunter2@127.0.0.1', 'sslmode=prefer', /password authentication failed/],
  ['a missing password', 'guarded@127.0.0.1', '', /password/],
  ['an unknown role', 'nobody@127.0.0.1', '', /no pg_hba.conf entry/],
  ['an unknown certificate', 'holmgang@localhost', 'sslmode=verify-full', /self.signed certificate/],
  ['a certificate that no public root signed', 'holmgang@localhost', 'sslrootcert=system', /self.signed certificate/],
  ['a missing root file', 'holmgang@localhost', `sslmode=verify-full&sslrootcert=${OURS}.gone`, /ours.crt.gone/],
])('P24 %s stops the start at once, and is named', async (_, who, query, reason) => {
  const tell = vi.fn()
  const error = await connect(urlOf(who, query), 1, { tell }).catch((error) => error)
  expect(error).toBeInstanceOf(StartError)
  expect(error.message).toMatch(reason)
  expect(error.message).toMatch(/^Cannot open PostgreSQL at (?!.*hunter2).*Check DATABASE_URL\.$/)
  expect(tell).not.toHaveBeenCalledWith(expect.stringMatching(reason))
})

test('P24 a missing database stops the start at once', async () => {
  const missing = new URL('/missing?sslmode=require', postgres.url).href
  await expect(connect(missing, 1)).rejects.toThrow(/^Cannot open .*"missing" does not exist/)
})

test('P24 a server with no password exits, without waiting for the database to hang up', async () => {
  const store = { DATABASE_URL: urlOf('guarded@127.0.0.1', '') }
  await expect(openServer({ store, launch: built })).rejects.toThrow(/Cannot open PostgreSQL .*password/)
})
