import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express'
import type { Services } from '../services'
import { makeApi } from './api'
import { serveAssets } from './assets'
import { securityHeaders } from './headers'
import { servePages } from './pages'
import { refuse } from './refuse'

/** `gate` stands before the routes that a stopping server finishes, and then closes. */
export function makeApp(services: Services, webDir: string, gate: RequestHandler): Express {
  const { config, capacity, log } = services
  const app = express()
  app.set('trust proxy', config.trustsProxy)
  app.use(securityHeaders)

  app.get('/health', gate, (_, response) => {
    const { status } = capacity
    response
      .status(status === 'ok' ? 200 : 503)
      .set('Cache-Control', 'no-store')
      .json({ status })
  })
  app.use('/api', gate, compression(), makeApi(services))
  app.use('/assets', serveAssets(webDir))
  app.use(servePages(webDir, config))
  app.use((_, response) => refuse(response, 404, { code: 'invalid', message: 'there is nothing at this address' }))

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error.status < 500 && !response.headersSent) {
      const message = error.status === 413 ? `a message has at most ${error.limit} bytes` : error.message
      return refuse(response, error.status, { code: 'invalid', message })
    }
    log.error({ err: error }, 'a request failed')
    // Passed on to express, it would be printed among the log's lines as plain text.
    if (response.headersSent) return void response.destroy()
    refuse(response, 500, { code: 'server-fault', message: 'the server could not do that' })
  }
  return app.use(onError)
}
