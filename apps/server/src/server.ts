import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { type Draw, secureDraw } from '@holmgang/dice'
import pino from 'pino'
import { localOrigin, shareableOrigins } from './addresses'
import type { Config } from './config'
import { makeApp } from './http/app'
import { makeRates } from './http/rates'
import { makeIo, outletOf } from './sockets/io'
import { serveSockets } from './sockets/serve'
import { StartError } from './start-error'
import { openSqlite } from './store/sqlite'
import { Tables } from './table/tables'

export interface ServerOptions {
  readonly config: Config
  /** The built web app. */
  readonly webDir: string
  readonly draw?: Draw
}

export interface RunningServer {
  readonly localOrigin: string
  readonly shareableOrigins: readonly string[]
  close(): Promise<void>
}

export async function startServer({ config, webDir, draw = secureDraw }: ServerOptions): Promise<RunningServer> {
  const log = pino({ level: config.logLevel, base: null }, process.stderr)
  const store = openSqlite(config.dataDir)
  const io = makeIo(config)
  const tables = new Tables({ store, outlet: outletOf(io), draw, log })
  const http = createServer()
  const hangUp = trackConnections(http)
  const port = () => (http.address() as AddressInfo).port
  const services = {
    config,
    tables,
    log,
    rates: makeRates(config.rateFactor),
    origins: () => shareableOrigins(config, port()),
  }

  http.on('request', makeApp(services, webDir))
  serveSockets(io.attach(http), services)
  await listen(http, config).catch(async (error) => {
    await store.close()
    throw error
  })

  return {
    localOrigin: localOrigin(config, port()),
    shareableOrigins: services.origins(),
    async close() {
      const closed = io.close()
      setImmediate(hangUp)
      await closed
      await tables.idle()
      await store.close()
    },
  }
}

/** `closeAllConnections` passes over WebSockets, and a sleeping phone's would hold up a stop for 30 s. */
function trackConnections(http: Server): () => void {
  const open = new Set<Socket>()
  http.on('connection', (socket) => {
    open.add(socket)
    socket.once('close', () => open.delete(socket))
  })
  return () => {
    for (const socket of open) socket.destroy()
  }
}

async function listen(http: Server, { port, host }: Config): Promise<void> {
  try {
    await once(http.listen(port, host), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE') throw new StartError(`Port ${port} is in use. Set PORT to another.`)
    throw new StartError(`Cannot listen on ${host ?? 'this machine'}, port ${port} (${message}). Check HOST and PORT.`)
  }
}
