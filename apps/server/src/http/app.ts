import { join } from 'node:path'
import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type Response } from 'express'
import helmet from 'helmet'
import type { Services } from '../services'
import { makeApi, refuse } from './api'

const PAGES = ['/', '/play', '/play/:code', '/gm/:table', '/watch/:table/:pass']

export function makeApp(services: Services, webDir: string): Express {
  const { config, log } = services
  const app = express()
  app.set('trust proxy', config.trustsProxy)
  app.use(
    // Tables are played over plain HTTP on home Wi-Fi, where these would break the page or warn in the console.
    helmet({
      contentSecurityPolicy: {
        directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
      },
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
    compression(),
  )

  app.get('/health', (_, response) => {
    response.json({ status: 'ok' })
  })

  app.use('/api', makeApi(services))

  // Asset names hold a hash of their content, so they never go stale. The page that names them always might.
  app.use('/assets', express.static(join(webDir, 'assets'), { immutable: true, maxAge: '1y' }))
  const page = (response: Response) =>
    response.set('Cache-Control', 'no-cache').sendFile('index.html', { root: webDir })
  app.get(PAGES, (_, response) => page(response))
  app.use((request, response) => {
    if (request.method === 'GET' && request.get('accept')?.includes('text/html')) return page(response.status(404))
    refuse(response, 404, { code: 'invalid', message: 'there is nothing at this address' })
  })

  const onError: ErrorRequestHandler = (error, _request, response, next) => {
    if (response.headersSent) return next(error)
    if (error.status < 500) {
      const message = error.status === 413 ? `a message has at most ${error.limit} bytes` : error.message
      return refuse(response, error.status, { code: 'invalid', message })
    }
    log.error({ err: error }, 'a request failed')
    refuse(response, 500, { code: 'server-fault', message: 'the server could not do that' })
  }
  return app.use(onError)
}
