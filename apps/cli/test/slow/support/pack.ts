import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { keepSqlite } from './prebuilds'
import { ROOT, run } from './run'

/** Packing rewrites the build that other tests run, so it is done before any of them. */
export default async function pack({ provide }) {
  const shelf = mkdtempSync(join(tmpdir(), 'holmgang-packages-'))
  const [packed] = JSON.parse(await run('npm', ['pack', '--json', '--pack-destination', shelf], { cwd: ROOT }))
  await keepSqlite(shelf, ROOT, process.versions.modules)
  provide('package', { shelf, packed })
  return () => rmSync(shelf, { recursive: true })
}
