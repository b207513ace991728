import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { readConfig, startServer } from '../../src'

const COMMAND = fileURLToPath(new URL('../../../../bin/holmgang.js', import.meta.url))

/** Runs the server from its sources, in the test's own process. */
export async function inProcess({ env, ...options }) {
  const server = await startServer({ config: readConfig(env), ...options })
  return { origin: server.localOrigin, stop: () => server.close() }
}

/** Runs the built command, with its own dice. Stopping it is a crash, unless another signal is named. */
export async function built({ env, print, command: [program, ...args] = [process.execPath, COMMAND], cwd }) {
  const child = spawn(program, args, { env, cwd })
  const closed = once(child, 'close')
  let output = ''
  const origin = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        print(text)
        output += text
        const address = output.match(/(http:\S+)\n/)?.[1]
        if (address) resolve(address)
      })
    }
    closed.then(() => reject(new Error(`The server did not start: ${output}`)))
  })
  return {
    origin,
    pid: child.pid,
    signal: (name) => child.kill(name),
    async stop(signal = 'SIGKILL') {
      child.kill(signal)
      const [status] = await closed
      return status
    },
  }
}
