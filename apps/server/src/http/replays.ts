import { pipeline } from 'node:stream/promises'
import { LIMITS, type ReplayRefusalCode } from '@holmgang/protocol'
import { credentialsSchema, fightsWantedSchema, replayWantedSchema } from '@holmgang/protocol/schemas'
import { ok, type Result, refuse, validate } from '@holmgang/rules'
import express, { type Request, type RequestHandler, type Router } from 'express'
import type { Services } from '../services'
import { type Admitted, letIn } from '../sockets/admit'
import { STATUSES, turnAway, visitorOf } from './request'

/** P21: an answer is held in memory until it is read, so a reader who stops for this long is dropped. */
const PATIENCE_MS = 30_000

type Check = Parameters<typeof letIn>[3]
type Answer = Result<Iterable<string>, ReplayRefusalCode>

/** Every role may read these, with the credentials that it connects with. They go in the body, which no proxy logs. */
export function makeReplays(services: Services): Router {
  const { config, rates } = services

  async function asGuest(
    request: Request,
    check: Check,
    answer: (guest: Admitted) => Promise<Answer>,
  ): Promise<Answer> {
    const credentials = validate(credentialsSchema, request.body)
    if (!credentials.ok) return credentials
    const guest = await letIn(services, credentials.value, visitorOf(request, config), check)
    return guest.ok ? answer(guest.value).finally(guest.value.release) : guest
  }

  const route =
    (handle: (request: Request, left: AbortSignal) => Promise<Answer>): RequestHandler =>
    async (request, response) => {
      const leaving = new AbortController()
      response.once('close', () => leaving.abort())
      try {
        const answer = (await rates.replays.spend(visitorOf(request, config)))
          ? await handle(request, leaving.signal)
          : refuse('too-fast', `the limit is ${rates.replays.most} replays and lists a minute from one address`)
        if (!answer.ok) return turnAway(response, answer.refusal, STATUSES[answer.refusal.code] ?? 403)
        await pipeline(answer.value, response.setTimeout(PATIENCE_MS).set('Cache-Control', 'no-store').type('json'))
      } catch (error) {
        // A reader who has left is no fault.
        if (!leaving.signal.aborted) throw error
      }
    }

  async function list(request: Request): Promise<Answer> {
    const wanted = validate(fightsWantedSchema, request.body)
    if (!wanted.ok) return wanted
    const check: Check = (table, audience) => table.replays.admission(audience)
    return asGuest(request, check, async ({ table }) => ok([JSON.stringify(table.replays.list(wanted.value.before))]))
  }

  async function replay(request: Request, left: AbortSignal): Promise<Answer> {
    const wanted = validate(replayWantedSchema, request.body)
    if (!wanted.ok) return wanted
    const check: Check = (table, audience) => table.replays.admission(audience, wanted.value.fight)
    return asGuest(request, check, ({ table, audience }) => table.replays.text(audience, wanted.value, left))
  }

  const readBody = express.json({ limit: LIMITS.messageBytes })
  return express.Router().post('/fights', readBody, route(list)).post('/replay', readBody, route(replay))
}
