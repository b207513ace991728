// A throwaway PostgreSQL for tests and benchmarks, on loopback and with its usual full sync.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { freePort } from './free-port.js'

const DEBIAN = '/usr/lib/postgresql'

/** The folder of `initdb` and `postgres`: the one that POSTGRES_BIN names, or else on PATH, or else Debian's newest. */
export function findPostgres() {
  const { POSTGRES_BIN, PATH = '' } = process.env
  const debians = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => other - one) : []
  const folders = POSTGRES_BIN
    ? [POSTGRES_BIN]
    : [...PATH.split(delimiter), ...debians.map((version) => join(DEBIAN, version, 'bin'))]
  return folders.find((folder) => existsSync(join(folder, 'initdb')))
}

/** A program such as `psql`, which a folder of links to the server's programs may lack. */
export function postgresProgram(name) {
  const beside = join(dirname(realpathSync(join(findPostgres(), 'initdb'))), name)
  return existsSync(beside) ? beside : name
}

/** PostgreSQL will not run as root. */
function account() {
  if (process.getuid?.() !== 0) return {}
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: id('-u'), gid: id('-g') }
}

/**
 * Gives its `url`, and ways to `crash` it, to `start` it again, and to `stop` it and remove its data.
 * `files` are put among its data first, by name.
 */
export async function startPostgres(flags = [], files = {}) {
  const bin = findPostgres()
  if (!bin) throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN to the folder of its initdb.')
  const data = mkdtempSync(join(tmpdir(), 'holmgang-postgres-'))
  const as = { ...account(), cwd: data }
  if (as.uid) chownSync(data, as.uid, as.gid)
  const made = spawnSync(
    join(bin, 'initdb'),
    ['-D', data, '-U', 'holmgang', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    as,
  )
  if (made.status !== 0) throw new Error(`initdb failed: ${made.stderr ?? made.error}`)
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 })
    if (as.uid) chownSync(join(data, name), as.uid, as.gid)
  }

  const port = await freePort()
  let running
  const quit = () => running?.kill('SIGQUIT')
  process.on('exit', quit)

  /** Ends when the log has these words. */
  async function start(awaited = 'ready to accept connections') {
    running = spawn(join(bin, 'postgres'), ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', '', ...flags], as)
    let log = ''
    await new Promise((resolve, reject) => {
      running.stderr.setEncoding('utf8').on('data', (text) => {
        log = log.slice(-2000) + text
        if (log.includes(awaited)) resolve()
      })
      running.once('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)))
    })
  }

  /** SIGQUIT writes nothing more, so the next start recovers as after a crash. */
  async function crash() {
    if (!running) return
    const exited = once(running, 'exit')
    quit()
    running = undefined
    await exited
  }

  await start()
  return {
    url: `postgres://holmgang@127.0.0.1:${port}/postgres`,
    start,
    crash,
    /** Ends a standby's recovery. */
    promote: () => execFileSync(postgresProgram('pg_ctl'), ['promote', '--no-wait', '-D', data], as),
    async stop() {
      await crash()
      process.off('exit', quit)
      rmSync(data, { recursive: true, force: true })
    },
  }
}
