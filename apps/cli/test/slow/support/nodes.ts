import { existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { ROOT, run } from './run'

/** The oldest Node that the package supports, and the current LTS. */
export const MAJORS = [20, 26]

/** What `npm run` tells its scripts about this checkout, which an install elsewhere must not take for its own. */
const OF_THE_CHECKOUT = /^npm_(?!config_)|^npm_config_((local_|global_)?prefix|globalconfig)$|^(NODE_ENV|INIT_CWD)$/i

/** A Node of this major version, or of one such as '22.11', and the environment of a user who has that one. */
export async function nodeOf(major) {
  const path = await find(major)
  const facts = '({ version: process.version, abi: process.versions.modules, path: process.execPath })'
  const node = JSON.parse(await run(path, ['-p', `JSON.stringify(${facts})`]))
  if (!node.version.startsWith(`v${major}.`)) throw new Error(`${path} is Node ${node.version}, not ${major}.`)

  const prefix = dirname(dirname(node.path))
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'))
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name))),
    PATH: [dirname(node.path), ...folders].join(delimiter),
    // With its own headers at hand, compiling needs no download, and cannot use another Node's.
    ...(existsSync(join(prefix, 'include', 'node')) && { npm_config_nodedir: prefix }),
  }
  return { ...node, env }
}

async function find(major) {
  const setting = `NODE_${major}`.replace('.', '_')
  if (process.env[setting]) return process.env[setting]
  if (process.version.startsWith(`v${major}.`)) return process.execPath

  const prefix = join(ROOT, 'node_modules', '.cache', `node-${major}`)
  const path = join(prefix, 'bin', 'node')
  if (existsSync(path)) return path
  await run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`]).catch((cause) => {
    throw new Error(`These tests need Node ${major}. Set ${setting} to its path, or put micromamba on PATH.`, { cause })
  })
  return path
}
