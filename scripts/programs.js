// The programs that the tests run against: where each is sought, and how it is got if it is missing.
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { findPostgres } from './postgres.js'
import { attempt, ROOT } from './run.js'

const CACHE = join(ROOT, 'node_modules', '.cache')
const isRoot = process.getuid?.() === 0

/** A program is the one that its setting names, or else the first of its names on PATH, or else in a place of ours. */
function program(setting, names, install, ownPlace = () => '') {
  const onPath = () => (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)))
  return {
    find: () => process.env[setting] || [...onPath(), ownPlace()].find((path) => existsSync(path)),
    install,
    advice: `Put ${names[0]} on PATH, or set ${setting} to its path.`,
  }
}

let hasUpdatedLists = false

/** Once will do for all the programs. If it fails, the lists that are there may still serve. */
function updateLists() {
  if (isRoot && !hasUpdatedLists) attempt('apt-get', ['update', '-qq'])
  hasUpdatedLists = true
}

const fromDebian = (name) => () => {
  if (!isRoot) return
  updateLists()
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { DEBIAN_FRONTEND: 'noninteractive' })
}

const fromCondaForge = (name) => () =>
  attempt('micromamba', ['create', '-q', '-y', '-p', join(CACHE, name), '-c', 'conda-forge', name])

/** For a package that would start a server on the machine if it were installed. */
const unpackedFromDebian = (name) => () => {
  const folder = join(CACHE, name)
  updateLists()
  mkdirSync(folder, { recursive: true })
  attempt('apt-get', ['download', '-qq', name], {}, folder)
  const archive = readdirSync(folder).find((file) => file.endsWith('.deb'))
  if (archive) attempt('dpkg-deb', ['--extract', archive, '.'], {}, folder)
}

export const PROGRAMS = {
  postgres: {
    find: findPostgres,
    install: fromDebian('postgresql'),
    advice: 'Install PostgreSQL, or set POSTGRES_BIN to the folder of its initdb.',
  },
  openssl: program('OPENSSL', ['openssl'], fromDebian('openssl')),
  caddy: program('CADDY', ['caddy'], unpackedFromDebian('caddy'), () => join(CACHE, 'caddy', 'usr', 'bin', 'caddy')),
  chromium: program(
    'CHROMIUM',
    // The headless shell comes first, since the whole browser draws its own toolbars for each device that a test opens.
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    () =>
      attempt('npx', ['playwright', 'install', '--no-shell', 'chromium']) || fromDebian('chromium-headless-shell')(),
    () => chromium.executablePath(),
  ),
  firefox: program('FIREFOX', ['firefox-esr', 'firefox'], fromDebian('firefox-esr')),
  geckodriver: program('GECKODRIVER', ['geckodriver'], fromCondaForge('geckodriver'), () =>
    join(CACHE, 'geckodriver', 'bin', 'geckodriver'),
  ),
  webkit: program('WEBKIT_DRIVER', ['WebKitWebDriver'], fromDebian('webkit2gtk-driver')),
  xvfb: program('XVFB', ['Xvfb'], fromDebian('xvfb')),
  pulseaudio: program('PULSEAUDIO', ['pulseaudio'], fromDebian('pulseaudio')),
}

export const find = (name) => PROGRAMS[name].find()
