import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run'

/**
 * Where its prebuilt file cannot be fetched, SQLite is compiled by every install, and twice by one from git.
 * This keeps a package's compiled file in a folder where later installs under the same Node look first.
 */
export async function keepSqlite(folder, packageRoot, abi) {
  const sqlite = join(packageRoot, 'node_modules', 'better-sqlite3')
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'))
  const file = join(folder, `better-sqlite3-v${version}-node-v${abi}-${process.platform}-${process.arch}.tar.gz`)
  if (!existsSync(file)) await run('tar', ['-czf', file, '-C', sqlite, 'build/Release/better_sqlite3.node'])
}

/** The one compile that is left is not optimised, which makes it three times as quick. */
export const usingPrebuilds = (folder) => ({
  npm_config_better_sqlite3_local_prebuilds: folder,
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
})
