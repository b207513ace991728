import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** A global, production or dry-run install of this package must not pass its options on to the checkout's own. */
const OUTER_INSTALL = /^npm_config_(global|location|prefix|omit|dry_run|allow_scripts)$/i

/** Runs a command, in the checkout unless told where, with its output on standard error, and says whether it went well. */
export function attempt(command, args, env = {}, cwd = ROOT) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_INSTALL.test(name))
  const { status } = spawnSync(command, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 2, 2],
    // On Windows, npm and npx are batch files.
    shell: process.platform === 'win32' && command !== process.execPath,
  })
  return status === 0
}

export function run(command, args, env) {
  if (attempt(command, args, env)) return
  console.error(`\n"${command} ${args.join(' ')}" failed.`)
  process.exit(1)
}

export function turbo(task) {
  const launcher = join(ROOT, 'node_modules', 'turbo', 'bin', 'turbo')
  run(process.execPath, [launcher, 'run', task, '--output-logs=new-only'], { TURBO_TELEMETRY_DISABLED: '1' })
}
