import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { seededDraw } from '../../../../packages/rules/test/chance'
import { openClient } from './client'
import { inProcess } from './launch'
import { freshStore, tempFolder } from './stores'
import { openWire } from './wire'

export const bearer = (key) => ({ authorization: `Bearer ${key}` })

/** A real server, with a store of its own unless one is given. Its rates are out of the way unless `env` sets RATE_FACTOR. */
export async function openServer({ env = {}, store, heartbeatMs, launch = inProcess, draw = seededDraw(1) } = {}) {
  const [stored, webDir] = [store ?? (await freshStore()), tempFolder()]
  writeFileSync(
    join(webDir, 'index.html'),
    '<base href="/" /><meta property="og:image" content="icons/preview.png" /><title>Holmgang</title>',
  )
  const settings = {
    HOST: '127.0.0.1',
    PORT: '0',
    ...stored,
    LOG_LEVEL: 'error',
    RATE_FACTOR: '1000',
    DAILY_BACKUPS: '0',
    ...env,
  }
  let running = null

  const server = {
    store: stored,
    webDir,
    /** All that a built server has printed. */
    output: '',

    /** Differs after each start, and is missing while the server is down. */
    get origin() {
      return running?.origin
    },
    async start() {
      running = await launch({ env: settings, webDir, draw, heartbeatMs, print: (text) => (server.output += text) })
    },
    async stop() {
      const stopping = running
      running = null
      await stopping?.stop()
    },
    async restart() {
      await server.stop()
      await server.start()
    },

    /** A well-behaved client, once it is live or refused. */
    connect: (credentials, options) => openClient(server, credentials, options),
    /** A bare socket, once it has its snapshot or its refusal. */
    wire: (credentials, options) => openWire(server, credentials, options),
    async get(path, headers = {}) {
      const response = await fetch(server.origin + path, { headers })
      return { status: response.status, ...(await response.json()) }
    },
    async post(path, body, headers = {}) {
      const response = await fetch(server.origin + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      })
      return { status: response.status, ...(await response.json()) }
    },
  }
  onTestFinished(server.stop)
  await server.start()
  return server
}
