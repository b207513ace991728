// Gets the programs that the tests run against, where they are missing and can be had.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync } from 'node:fs'
import { findCaddy, UNPACKED_CADDY } from './caddy.js'
import { findChromium } from './chromium.js'
import { findPostgres } from './postgres.js'
import { attempt } from './run.js'

function fromDebian(name) {
  if (process.getuid?.() !== 0) return
  attempt('apt-get', ['update', '-qq'])
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { DEBIAN_FRONTEND: 'noninteractive' })
}

function unpackFromDebian(name, folder) {
  if (process.getuid?.() === 0) attempt('apt-get', ['update', '-qq'])
  mkdirSync(folder, { recursive: true })
  attempt('apt-get', ['download', '-qq', name], {}, folder)
  const archive = readdirSync(folder).find((file) => file.endsWith('.deb'))
  if (archive) attempt('dpkg-deb', ['--extract', archive, '.'], {}, folder)
}

function need(isThere, advice) {
  if (isThere) return
  console.error(advice)
  process.exit(1)
}

if (!findPostgres()) fromDebian('postgresql')
need(findPostgres(), 'The tests need PostgreSQL. Install it, or set POSTGRES_BIN to the folder of its initdb.')

const hasOpenssl = () => spawnSync('openssl', ['version']).status === 0
if (!hasOpenssl()) fromDebian('openssl')
need(hasOpenssl(), 'The tests need openssl on PATH, to make certificates.')

if (!findChromium()) attempt('npx', ['playwright', 'install', '--no-shell', 'chromium'])
if (!findChromium()) fromDebian('chromium-headless-shell')
need(findChromium(), 'The browser tests need Chromium. Put it on PATH, or set CHROMIUM to its path.')

if (process.env.npm_lifecycle_event === 'test:slow') {
  if (!findCaddy()) unpackFromDebian('caddy', UNPACKED_CADDY)
  need(findCaddy(), 'The slow tests need Caddy. Put it on PATH, or set CADDY to its path.')
}
