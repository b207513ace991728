import { pipeline } from 'node:stream/promises'
import { LIMITS, type Refusal } from '@holmgang/protocol'
import { envelopeSchema, keySchema, newTableSchema } from '@holmgang/protocol/schemas'
import { validate } from '@holmgang/rules'
import express, { type Request, type RequestHandler, type Response, type Router } from 'express'
import type { Services } from '../services'
import { type Audience, audienceOf, NO_SUCH_TABLE, REVOKED } from '../table/audience'
import type { Table } from '../table/table'
import { isOwnOrigin } from './origin'
import { makeReplays } from './replays'

/** Sheets take more room as JSON than as a roster's cells. */
const LARGEST_COMMAND = LIMITS.rosterBytes * 4

export function refuse(response: Response, status: number, refusal: Refusal): void {
  response.status(status).json({ refusal })
}

/** What is too large for a socket message, or comes before there is a table to connect to. */
export function makeApi(services: Services): Router {
  const { config, tables, rates, log, importer } = services
  const ownOrigin: RequestHandler = (request, response, next) => {
    if (isOwnOrigin(request, config)) return next()
    refuse(response, 403, { code: 'other-origin', message: 'pages of other sites cannot use this server' })
  }

  const mayMakeTable: RequestHandler = async (request, response, next) => {
    if (await rates.newTables.spend(request.ip ?? '')) return next()
    refuse(response, 429, {
      code: 'too-many-tables',
      message: `the limit is ${rates.newTables.most} new tables an hour from one address`,
    })
  }

  /** The key is checked before any body is read. */
  const asGm =
    (
      handle: (table: Table, gm: Audience, request: Request, response: Response) => Promise<void>,
    ): RequestHandler<{ table: string }> =>
    async (request, response) => {
      const credentials = { role: 'gm', table: request.params.table, key: keyOf(request) } as const
      const hold = await tables.hold(credentials)
      if (!hold) return refuse(response, 404, NO_SUCH_TABLE)
      try {
        const gm = audienceOf(credentials)
        if (!hold.table.admission(gm).ok) return refuse(response, 403, REVOKED)
        if (!(await rates.commands.spend(hold.table.id))) {
          return refuse(response, 429, {
            code: 'too-fast',
            message: `the limit is ${LIMITS.commandsPerSecond} commands a second`,
          })
        }
        await handle(hold.table, gm, request, response)
      } finally {
        hold.release()
      }
    }

  const api = express.Router().use(ownOrigin, makeReplays(services))

  api.post('/tables', express.json({ limit: LIMITS.messageBytes }), mayMakeTable, async (request, response) => {
    const wanted = validate(newTableSchema, request.body)
    if (!wanted.ok) return refuse(response, 400, wanted.refusal)
    const made = await tables.create(wanted.value)
    if (!made.ok) return refuse(response, 400, made.refusal)
    response.status(201).json(made.value)
  })

  const bringsKey: RequestHandler = (request, response, next) => {
    const key = validate(keySchema, keyOf(request), 'key')
    if (key.ok) return next()
    refuse(response, 400, key.refusal)
  }
  const readFile = express.raw({ type: () => true, limit: LIMITS.archiveBytes })
  api.post('/archives', bringsKey, mayMakeTable, readFile, async (request, response) => {
    for (;;) {
      const table = await importer({ key: keyOf(request), bytes: request.body ?? new Uint8Array() })
      if (!table.ok) return refuse(response, 400, table.refusal)
      const made = await tables.add(table.value)
      if (made) return void response.status(201).json(made)
    }
  })

  api.get(
    '/tables/:table/archive',
    asGm(async (table, _gm, _request, response) => {
      await pipeline(await table.archive(), response.set('Cache-Control', 'no-store').type('json'))
    }),
  )

  api.delete(
    '/tables/:table',
    asGm(async (table, _gm, _request, response) => {
      await table.remove()
      log.info({ table: table.id }, 'table deleted')
      response.json({ ok: true })
    }),
  )

  const readCommand = express.json({ limit: LARGEST_COMMAND })
  api.post(
    '/tables/:table/commands',
    asGm(async (table, gm, request, response) => {
      await new Promise((resolve, reject) =>
        readCommand(request, response, (error) => (error ? reject(error) : resolve(error))),
      )
      const envelope = validate(envelopeSchema, request.body)
      const ack = envelope.ok ? await table.submit(gm, envelope.value) : envelope
      response.status(ack.ok ? 200 : 400).json(ack)
    }),
  )
  return api
}

function keyOf(request: Request): string {
  return request.get('authorization')?.replace(/^Bearer /, '') ?? ''
}
