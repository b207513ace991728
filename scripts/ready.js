// Makes a checkout ready to run: installs what is missing, and builds. It has no dependencies, since on a
// fresh clone there are none yet. It writes to standard error alone, which keeps `npm pack --json` readable.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { needSupportedNode, wasInstalledForAnotherNode } from './node-version.js'
import { ROOT, run, turbo } from './run.js'

/** Set for the install below, whose own `prepare` is this script again. */
const INSTALLING = 'HOLMGANG_INSTALLING'

const stamp = join(ROOT, 'node_modules', '.holmgang-lock')
const lock = createHash('sha256')
  .update(readFileSync(join(ROOT, 'package-lock.json')))
  .digest('hex')

function isInstalled() {
  if (!existsSync(join(ROOT, 'node_modules', 'turbo'))) return false
  // As `prepare`, this runs at the end of an install, which has just followed the lock file.
  if (process.env.npm_lifecycle_event === 'prepare') return true
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === lock && !wasInstalledForAnotherNode()
}

needSupportedNode()
if (!process.env[INSTALLING]) {
  if (!isInstalled()) {
    console.error('Installing. The first time takes a few minutes if SQLite has to be compiled.')
    // The version is checked above. A library that has not yet listed a newer Node must not stop the start.
    run('npm', ['ci', '--include=dev', '--engine-strict=false', '--no-audit', '--no-fund'], { [INSTALLING]: '1' })
  }
  writeFileSync(stamp, lock)
  turbo('build')
}
