import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Draw, secureDraw } from '@holmgang/dice'
import type { Logger } from 'pino'
import { version } from '../../../package.json'
import { localOrigin, shareableOrigins } from './addresses'
import { joinCluster } from './cluster/join'
import type { Config } from './config'
import { StartError } from './errors'
import { openServersStore } from './host/open'
import { makeApp } from './http/app'
import { stripBasePath } from './http/base-path'
import { makeRates } from './http/rates'
import { startChores } from './jobs/chores'
import { makeImporter } from './jobs/importer'
import { makeLog } from './log'
import { Shutdown } from './shutdown'
import { makeIo, outletOf } from './sockets/io'
import { serveSockets } from './sockets/serve'
import { Capacity } from './store/capacity'
import { Tables } from './table/tables'

export interface ServerOptions {
  readonly config: Config
  /** The built web app. */
  readonly webDir: string
  /** The built `jobs/main.ts`. Without it, long jobs are done in the server's own process. */
  readonly jobs?: URL
  /** The built `store/sqlite-worker.ts`. Without it, SQLite is called on the server's own thread. */
  readonly sqliteWorker?: URL
  readonly draw?: Draw
  /** How often the server looks for what no news has told of, and says that it lives. */
  readonly heartbeatMs?: number
}

export interface RunningServer {
  /** Where its tables are kept. */
  readonly place: string
  readonly localOrigin: string
  readonly shareableOrigins: readonly string[]
  readonly log: Logger
  close(): Promise<void>
}

export async function startServer({
  config,
  webDir,
  jobs,
  sqliteWorker,
  draw = secureDraw,
  heartbeatMs = 2000,
}: ServerOptions): Promise<RunningServer> {
  const log = makeLog(config)
  const store = await openServersStore(config, (message) => log.warn(message), sqliteWorker)
  const io = makeIo(config)
  const { peers, leave } = await joinCluster(io, config, log)
  const capacity = new Capacity(store, config.maxStorageBytes)
  await capacity.look()
  const rates = makeRates(config.rateFactor)
  const tables = new Tables({ store, capacity, rates, peers, outlet: outletOf(io), draw, log })
  const http = createServer()
  const shutdown = new Shutdown(http, io)
  const port = () => (http.address() as AddressInfo).port
  const services = {
    config,
    tables,
    log,
    capacity,
    importer: makeImporter({ jobs, tables, rates, draw }),
    rates,
    origins: () => shareableOrigins(config, port()),
  }

  http.on('request', makeApp(services, webDir, shutdown.gate))
  serveSockets(io.attach(http), services)
  stripBasePath(http, config.basePath)
  await listen(http, config).catch(async (error) => {
    await io.close().catch(() => {})
    await Promise.all([leave(), store.close()])
    throw error
  })
  const heartbeat = setInterval(() => {
    peers.heartbeat()
    capacity.look()
    tables.lookForChanges().catch((error) => log.warn({ err: error }, 'the store does not answer'))
  }, heartbeatMs)
  const stopChores = startChores({ config, jobs, store, tables, log })
  log.info({ version, node: process.version, port: port(), basePath: config.basePath }, 'started')

  return {
    place: store.place,
    localOrigin: localOrigin(config, port()),
    shareableOrigins: services.origins(),
    log,
    async close() {
      clearInterval(heartbeat)
      stopChores()
      await shutdown.run()
      await tables.idle()
      await Promise.all([leave(), store.close()])
    },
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
