import { join } from 'node:path'
import { LIMITS, type Refusal } from '@holmgang/protocol'
import { newTableSchema } from '@holmgang/protocol/schemas'
import { validate } from '@holmgang/rules'
import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type Response } from 'express'
import helmet from 'helmet'
import type { Services } from '../services'
import { isOwnOrigin } from './origin'

const PAGES = ['/', '/play', '/play/:code', '/gm/:table', '/watch/:table/:pass']

export function makeApp({ config, tables, rates, log }: Services, webDir: string): Express {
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

  app.post('/api/tables', express.json({ limit: LIMITS.messageBytes }), async (request, response) => {
    if (!isOwnOrigin(request, config)) {
      return refuse(response, 403, { code: 'other-origin', message: 'pages of other sites cannot make tables' })
    }
    const wanted = validate(newTableSchema, request.body)
    if (!wanted.ok) return refuse(response, 400, wanted.refusal)
    if (!(await rates.newTables.spend(request.ip ?? ''))) {
      return refuse(response, 429, {
        code: 'too-many-tables',
        message: `the limit is ${rates.newTables.most} new tables an hour from one address`,
      })
    }
    response.status(201).json({ table: await tables.create(wanted.value) })
  })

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
      const message = error.status === 413 ? `a message has at most ${LIMITS.messageBytes} bytes` : error.message
      return refuse(response, error.status, { code: 'invalid', message })
    }
    log.error({ err: error }, 'a request failed')
    refuse(response, 500, { code: 'server-fault', message: 'the server could not do that' })
  }
  return app.use(onError)
}

function refuse(response: Response, status: number, refusal: Refusal): void {
  response.status(status).json({ refusal })
}
