import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const ROOT = fileURLToPath(new URL('../../../../..', import.meta.url))

/** Gives what the command printed. If it fails, the error holds its standard error. */
export async function run(command, args, options = {}) {
  const { stdout } = await promisify(execFile)(command, args, { maxBuffer: 2 ** 26, ...options })
  return stdout.trim()
}
