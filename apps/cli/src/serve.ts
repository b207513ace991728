import { fileURLToPath } from 'node:url'
import { readConfig, StartError, startServer } from '@holmgang/server'
import { renderUnicodeCompact } from 'uqr'
import { Failure } from './failure'
import { superviseServer } from './supervise'

export async function serveCommand(): Promise<void> {
  try {
    const config = readConfig(process.env)
    const server = await startServer({
      config,
      webDir: fileURLToPath(new URL('../web', import.meta.url)),
      jobs: new URL('jobs.js', import.meta.url),
      sqliteWorker: new URL('sqlite-worker.js', import.meta.url),
    })
    superviseServer(server)

    const path = config.basePath === '/' ? '' : config.basePath
    const local = server.localOrigin + path
    const [shared] = server.shareableOrigins.map((origin) => origin + path)
    const lines = [
      'Holmgang is ready.',
      '',
      `  On this computer   ${local}`,
      ...(shared ? [`  On phones          ${shared}`] : []),
      `  Tables are kept in ${server.place}`,
      '',
      renderUnicodeCompact(shared ?? local, { border: 2 }),
    ]
    console.log(lines.join('\n'))
  } catch (error) {
    throw error instanceof StartError ? new Failure(error.message) : error
  }
}
