import { closeSync } from 'node:fs'
import type { RunningServer } from '@holmgang/server'

/** Longer than a stop takes unless the database hangs, and shorter than the 10 s that Docker allows. */
const LONGEST_STOP_MS = 8000

/** Ties the process to the server: a signal stops it cleanly, and any other end is logged. */
export function superviseServer(server: RunningServer): void {
  const { log } = server
  let isStopping = false

  async function stop(signal: NodeJS.Signals): Promise<void> {
    // Under npm, one Ctrl-C comes twice: from the terminal, and passed on by npm.
    if (isStopping) return
    isStopping = true
    log.info({ signal }, 'stopping')
    setTimeout(() => {
      log.fatal('could not stop in time')
      process.exit(1)
    }, LONGEST_STOP_MS)
    await server.close()
    log.info('stopped')
    // Node would abort on finding that it cannot put a closed terminal back as it was.
    if (signal === 'SIGHUP') for (const descriptor of [0, 1, 2]) closeSync(descriptor)
    // socket.io keeps timers running for clients that never said goodbye.
    process.exit(0)
  }

  // SIGHUP is a terminal that has been closed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  // A server matters more than what it prints, which may be going to a full disk.
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {})
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'crashed')
    process.exit(1)
  })
}
