// An old Node must be able to read this file, so it keeps to old syntax.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))

/** The range's parts are `^x.y.0` or `>=x.y.0`. This runs before any library is installed. */
function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number)
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number)
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=')
  })
}

export function needSupportedNode() {
  if (isInRange(process.versions.node, engines.node)) return
  console.error(
    `Holmgang cannot be built with Node ${process.versions.node}. It needs ${engines.node}. ` +
      'Install the current LTS from https://nodejs.org, and try again.',
  )
  process.exit(1)
}

/** SQLite is built for one major version of Node. */
export function wasInstalledForAnotherNode() {
  try {
    const Database = createRequire(import.meta.url)('better-sqlite3')
    new Database(':memory:').close()
    return false
  } catch (error) {
    return error.code === 'ERR_DLOPEN_FAILED'
  }
}
