import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readConfig, StartError } from '../src'

test.each([{}, { PORT: '', HOST: ' ', DATA_DIR: '' }])('every setting is optional: %j', (env) => {
  const config = readConfig(env)
  expect(config).toMatchObject({
    port: 3000,
    host: undefined,
    publicOrigin: undefined,
    basePath: '/',
    dataDir: join(homedir(), '.holmgang'),
    logLevel: 'info',
    rateFactor: 1,
  })
  expect(config.trustsProxy('127.0.0.1', 0)).toBe(false)
})

test('settings are read with a light hand', () => {
  const env = {
    PORT: ' 0 ',
    PUBLIC_URL: 'https://Duel.example/',
    DATA_DIR: 'data',
    LOG_LEVEL: 'WARN',
    RATE_FACTOR: '5',
  }
  expect(readConfig(env)).toMatchObject({
    port: 0,
    publicOrigin: 'https://duel.example',
    dataDir: resolve('data'),
    logLevel: 'warn',
    rateFactor: 5,
  })
})

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PORT', '80.5'],
  ['PUBLIC_URL', 'duel.example'],
  ['PUBLIC_URL', 'ftp://duel.example'],
  ['PUBLIC_URL', 'https://example.org/a duel'],
  ['PUBLIC_URL', 'https://example.org/play'],
  ['BASE_PATH', 'https://example.org/duel'],
  ['BASE_PATH', '//duel'],
  ['BASE_PATH', '/duel/../x'],
  ['BASE_PATH', '/duel?x'],
  ['BASE_PATH', '/"><b>'],
  ['BASE_PATH', '/play'],
  ['BASE_PATH', '/api/duel'],
  ['TRUST_PROXY', 'everyone'],
  ['TRUST_PROXY', '-1'],
  ['LOG_LEVEL', 'loud'],
  ['RATE_FACTOR', '0'],
])('%s=%s is an error that says what is wanted', (name, value) => {
  const reading = () => readConfig({ [name]: value })
  expect(reading).toThrow(StartError)
  expect(reading).toThrow(new RegExp(`^${name} must be .+, not ".+"\\.$`))
  expect(reading).toThrow(`, not "${value}".`)
})

test.each([
  [{ BASE_PATH: '/' }, undefined, '/'],
  [{ BASE_PATH: 'duel' }, undefined, '/duel/'],
  [{ BASE_PATH: '/games/play/' }, undefined, '/games/play/'],
  [{ PUBLIC_URL: 'https://example.org/duel' }, 'https://example.org', '/duel/'],
  [{ PUBLIC_URL: 'https://example.org', BASE_PATH: '/duel' }, 'https://example.org', '/duel/'],
  [{ PUBLIC_URL: 'https://example.org/duel/', BASE_PATH: '/duel' }, 'https://example.org', '/duel/'],
])('P18 either setting can give the base path: %j', (env, publicOrigin, basePath) => {
  expect(readConfig(env)).toMatchObject({ publicOrigin, basePath })
})

test.each(['/', '/holm'])('P18 BASE_PATH=%s cannot contradict the path in PUBLIC_URL', (BASE_PATH) => {
  expect(() => readConfig({ BASE_PATH, PUBLIC_URL: 'https://example.org/duel' })).toThrow(
    /^BASE_PATH is .+, but PUBLIC_URL has the path \/duel\/\. Set only one path\.$/,
  )
})

test.each([
  ['false', [false, false, false]],
  ['true', [true, true, false]],
  ['2', [true, true, true]],
  ['loopback', [true, false, true]],
  ['10.0.0.0/8, 192.0.2.1', [false, true, false]],
])('TRUST_PROXY=%s trusts the hops that it names', (value, trusted) => {
  const { trustsProxy } = readConfig({ TRUST_PROXY: value })
  expect([trustsProxy('127.0.0.1', 0), trustsProxy('10.1.2.3', 0), trustsProxy('127.0.0.1', 1)]).toEqual(trusted)
})

test.each([
  'mysql://me:hunter2@/db?host=/run/mysqld',
  'postgres://me:hunter2@host:port/db',
  'host=/run/postgresql password=hunter2',
])('P24 DATABASE_URL=%s is refused, and its password is not shown', (DATABASE_URL) => {
  expect(() => readConfig({ DATABASE_URL })).toThrow(/^DATABASE_URL must be(?!.*hunter2)/)
})
