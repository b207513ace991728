import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ROOT } from './run.js'

/** Debian's package is unpacked here, since installing it would start a web server on the machine. */
export const UNPACKED_CADDY = join(ROOT, 'node_modules', '.cache', 'caddy')

/** The one that CADDY names, else one on PATH, else the unpacked one. */
export function findCaddy() {
  const { CADDY, PATH = '' } = process.env
  const folders = [...PATH.split(delimiter), join(UNPACKED_CADDY, 'usr', 'bin')]
  return CADDY || folders.map((folder) => join(folder, 'caddy')).find((path) => existsSync(path))
}
