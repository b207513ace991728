import { pipeline } from 'node:stream/promises'
import { LIMITS, type MadeTable, type RefusalCode } from '@holmgang/protocol'
import { envelopeSchema, keySchema, newTableSchema } from '@holmgang/protocol/schemas'
import { type Result, refuse, validate } from '@holmgang/rules'
import express, { type Request, type RequestHandler, type Response, type Router } from 'express'
import type { Services } from '../services'
import { SERVER_FULL } from '../store/capacity'
import { type Audience, audienceOf, NO_SUCH_TABLE, REVOKED } from '../table/audience'
import { hashKey } from '../table/keys'
import type { Table } from '../table/table'
import { TOO_FAST } from './rates'
import { makeReplays } from './replays'
import { isOwnOrigin, turnAway, visitorOf } from './request'
import { makeUploads } from './uploads'

/** Parsed JSON takes some fifty bytes for each value, however short. A full library of long sheets has fewer than this. */
const MOST_VALUES = 2_000_000

const TOO_MANY_GUESSES = refuse('too-many-guesses', 'too many wrong passwords from this address; wait ten minutes')
const NO_PASSWORD = refuse('password-needed', 'making a table here takes the host’s password, in X-Table-Password')

/** What is too large for a socket message, or comes before there is a table to connect to. */
export function makeApi(services: Services): Router {
  const { config, tables, capacity, rates, log, importer } = services
  const ownOrigin: RequestHandler = (request, response, next) => {
    if (isOwnOrigin(request, config)) return next()
    turnAway(response, { code: 'other-origin', message: 'pages of other sites cannot use this server' })
  }

  /** Guesses are counted apart from those at codes, so that a guesser cannot keep their neighbours from joining. */
  const knowsPassword: RequestHandler = async (request, response, next) => {
    if (!config.tablePassword) return next()
    const [given, address] = [request.get('x-table-password'), visitorOf(request, config)]
    if (await rates.wrongPasswords.isSpent(address)) return turnAway(response, TOO_MANY_GUESSES.refusal)
    // A header holds no more than Latin-1, so a password may come percent-encoded. Comparing hashes takes no telling time.
    const wanted = [config.tablePassword, encodeURIComponent(config.tablePassword)].map(hashKey)
    if (given && wanted.includes(hashKey(given))) return next()
    if (given) await rates.wrongPasswords.spend(address)
    turnAway(response, NO_PASSWORD.refusal)
  }

  const mayMakeTable: RequestHandler = async (request, response, next) => {
    if (!capacity.hasRoomForTable()) return turnAway(response, SERVER_FULL.refusal)
    if (await rates.newTables.spend(visitorOf(request, config))) return next()
    const message = `the limit is ${rates.newTables.most} new tables an hour from one address`
    turnAway(response, { code: 'too-many-tables', message })
  }

  /** The key is checked before any body is read. */
  const asGm =
    (
      handle: (table: Table, gm: Audience, request: Request, response: Response) => Promise<void>,
    ): RequestHandler<{ table: string }> =>
    async (request, response) => {
      const credentials = { role: 'gm', table: request.params.table, key: keyOf(request) } as const
      const hold = await tables.hold(credentials)
      if (!hold) return turnAway(response, NO_SUCH_TABLE)
      try {
        const gm = audienceOf(credentials)
        if (!hold.table.admission(gm).ok) return turnAway(response, REVOKED)
        if (!(await rates.commands.spend(hold.table.id))) return turnAway(response, TOO_FAST.refusal)
        await handle(hold.table, gm, request, response)
      } finally {
        hold.release()
      }
    }

  const api = express.Router().use(ownOrigin, makeReplays(services))

  api.post(
    '/tables',
    express.json({ limit: LIMITS.messageBytes }),
    knowsPassword,
    mayMakeTable,
    async (request, response) => {
      const wanted = validate(newTableSchema, request.body)
      if (!wanted.ok) return turnAway(response, wanted.refusal)
      answerMade(response, await tables.create(wanted.value))
    },
  )

  const bringsKey: RequestHandler = (request, response, next) => {
    const key = validate(keySchema, keyOf(request), 'key')
    if (key.ok) return next()
    turnAway(response, key.refusal)
  }
  const reading = makeUploads(config)
  const withFile = reading(LIMITS.archiveBytes, express.raw({ type: () => true, limit: LIMITS.archiveBytes }))
  api.post('/archives', bringsKey, knowsPassword, mayMakeTable, (request, response) =>
    withFile(request, response, async () => {
      const upload = { key: keyOf(request), bytes: request.body ?? new Uint8Array() }
      answerMade(response, await importer(upload, visitorOf(request, config)))
    }),
  )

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

  const withCommand = reading(
    LIMITS.commandBytes,
    express.json({ limit: LIMITS.commandBytes, verify: refuseTooManyValues }),
  )
  api.post(
    '/tables/:table/commands',
    asGm((table, gm, request, response) =>
      withCommand(request, response, async () => {
        const envelope = validate(envelopeSchema, request.body)
        const ack = envelope.ok ? await table.submit(gm, envelope.value) : envelope
        response.status(ack.ok ? 200 : 400).json(ack)
      }),
    ),
  )
  return api
}

function answerMade(response: Response, made: Result<MadeTable, RefusalCode>): void {
  if (made.ok) response.status(201).json(made.value)
  else turnAway(response, made.refusal)
}

/** Each value of a list or an object comes after a bracket or a comma. */
function refuseTooManyValues(_request: unknown, _response: unknown, body: Buffer): void {
  let values = 0
  for (const sign of '[{,')
    for (let at = body.indexOf(sign); at >= 0 && values <= MOST_VALUES; at = body.indexOf(sign, at + 1)) values += 1
  if (values > MOST_VALUES)
    throw Object.assign(new Error(`a command has at most ${MOST_VALUES} values`), { status: 400 })
}

function keyOf(request: Request): string {
  return request.get('authorization')?.replace(/^Bearer /, '') ?? ''
}
