import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express'
import helmet from 'helmet'
import { FAULT } from '../errors'
import type { Services } from '../services'
import { makeApi } from './api'
import { serveAssets, servePages } from './pages'
import { turnAway } from './request'

/** Tables are played over plain HTTP on home Wi-Fi, where the headers for TLS break the page or warn in the console. */
const headersFor = (tls: boolean) =>
  helmet({
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: tls ? [] : null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
    },
    // The host's other sites are not ours to decide for.
    strictTransportSecurity: tls && { includeSubDomains: false },
    crossOriginOpenerPolicy: tls,
    originAgentCluster: false,
  })

const [overTls, plain] = [headersFor(true), headersFor(false)]

/** TLS ends at a proxy, so a request is secure only on the word of one that is trusted. */
const securityHeaders: RequestHandler = (request, response, next) =>
  (request.secure ? overTls : plain)(request, response, next)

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
  app.use((_, response) => turnAway(response, { code: 'invalid', message: 'there is nothing at this address' }, 404))

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error.status < 500 && !response.headersSent) {
      const message = error.status === 413 ? `a message has at most ${error.limit} bytes` : error.message
      return turnAway(response, { code: 'invalid', message }, error.status)
    }
    log.error({ err: error }, 'a request failed')
    // Passed on to express, it would be printed among the log's lines as plain text.
    if (response.headersSent) return void response.destroy()
    turnAway(response, FAULT.refusal, 500)
  }
  return app.use(onError)
}
