import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test } from '@playwright/test'

const HOLMGANG = new URL('../../bin/holmgang.js', import.meta.url)
const SEEDED_DICE = new URL('seeded-dice.js', import.meta.url)
const SEED = Number(process.env.SEED ?? 1)

/** The built server in a process of its own, with a database file that outlives a restart. */
export class Server {
  url = ''
  /** Once a test has stopped it, it may have other settings or none of its tables. */
  wasStopped = false
  /** The test's clients that are no browsers. One that outlived it would keep its table playing, and rolling dice. */
  clients = []
  #dataDir = mkdtempSync(join(tmpdir(), 'holmgang-e2e-'))
  #process

  async start(settings = {}) {
    const port = this.url ? new URL(this.url).port : '0'
    this.#process = fork(HOLMGANG, {
      execArgv: ['--import', SEEDED_DICE.href],
      env: {
        PORT: port,
        HOST: '127.0.0.1',
        DATA_DIR: this.#dataDir,
        LOG_LEVEL: 'error',
        RATE_FACTOR: '10',
        DAILY_BACKUPS: '0',
        ...settings,
      },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    for await (const line of createInterface(this.#process.stdout)) {
      const address = /http:\/\/\S+/.exec(line)?.[0]
      if (!address) continue
      this.url = new URL(address).href
      await this.seedDice()
      return this
    }
    throw new Error('The server stopped before it printed its address')
  }

  /** A test gets the same dice on every run, whichever tests came before it. `--repeat-each` gives it the next seeds. */
  async seedDice() {
    this.#process.send(SEED + test.info().repeatEachIndex)
    await once(this.#process, 'message')
  }

  /** Gives the exit status. */
  async kill(signal = 'SIGKILL') {
    this.wasStopped = true
    if (this.#process.kill(signal)) await once(this.#process, 'exit')
    return this.#process.exitCode
  }

  async remove() {
    await this.kill()
    rmSync(this.#dataDir, { recursive: true })
  }
}
