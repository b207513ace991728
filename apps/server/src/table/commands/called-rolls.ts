// "Roll this": the GM's answer to a request, the player's roll, and what the GM makes of it.
import { dice, parseLabelled, roll, withFaces } from '@holmgang/dice'
import { makeRuling, ok, refuse, systemNamed } from '@holmgang/rules'
import { mayActFor, plays } from '../audience'
import type { CurrentFight, OpenRequest, TableEvent } from '../state'
import { afterRolling } from './answers'
import { type CommandOf, type Decided, type InFight, NOT_YOURS, noSuchFighter, STALE } from './context'
import { directed, playOn } from './referee'
import { answered, isAnother } from './requests'

/** The request stays open, and so holds its sub-fight. A second call takes the place of the first. */
export function callRoll(
  { current }: InFight,
  { fighter, expression: typed, request: read }: CommandOf<'callRoll'>,
): Decided {
  const request = current.requests[fighter]
  if ((request?.type !== 'words' && request?.type !== 'ruling') || isAnother(request, read)) return STALE
  const parsed = parseLabelled(typed)
  if (!parsed.ok) return refuse('invalid', `expression: ${parsed.problem.message}`)
  const { expression, label } = parsed.value
  return ok(withRequest(current, fighter, { ...request, roll: { expression, label } }))
}

/** It is told as a free roll is. Faces are taken from one who plays with real dice, and from the GM. */
export function rollCalled(context: InFight, { fighter, expression, faces: typed }: CommandOf<'rollCalled'>): Decided {
  const { table, audience, current, draw } = context
  if (!mayActFor(table, audience, fighter)) return NOT_YOURS
  const request = current.requests[fighter]
  if (request?.roll?.expression !== expression || request.roll.faces) return STALE
  if (typed && audience.role !== 'gm' && !table.controls[fighter]?.dice)
    return refuse('illegal-answer', 'faces: the server rolls for this fighter')
  const thrown = typed ? withFaces(typed, (next) => roll(dice(expression), next)) : ok(roll(dice(expression), draw))
  if (!thrown.ok) return refuse('illegal-answer', `faces: ${thrown.problem.message}`)

  const { faces, total } = thrown.value
  const made = { ...request.roll, faces, total }
  const rolled = { by: table.library[fighter]?.sheet.name, ...made }
  return playOn(context, {
    first: [
      ...afterRolling(table, fighter),
      ...withRequest(current, fighter, { ...request, roll: made }),
      { type: 'rolled', how: 'open', roll: rolled },
    ],
    notes: [
      ...(plays(table, audience, fighter) ? [] : [{ type: 'actedFor', fighter } as const]),
      { type: 'rolled', roll: rolled },
    ],
  })
}

/** It is a ruling like any other, so it is told, veiled and undone as they are. It also answers the request. */
export function applyRoll(context: InFight, { fighter, total, target, as }: CommandOf<'applyRoll'>): Decided {
  const { current } = context
  const request = current.requests[fighter]
  if (request?.type !== 'words' || request.roll?.total !== total) return STALE
  const system = systemNamed(current.system)
  const { state } = current.fight
  const status = system.statuses(state)[target]
  if (!status) return noSuchFighter(target)

  const points = as === 'damage' ? total : -total
  const cause = request.roll.label ?? request.text
  const ruling = total > 0 && status !== 'dead' ? system.harm(state, target, points, cause) : undefined
  const events = ruling === undefined ? ok([]) : system.rule(state, ruling)
  if (events.ok && events.value.length === 0) {
    const { name } = system.sheetOf(state, target)
    return refuse('bad-ruling', `target: ${as} of ${total} does nothing to ${name}`, { is: 'noEffect', name })
  }
  return playOn(context, {
    first: answered(current, fighter),
    move: (referee, { fight }) => makeRuling(referee, fight, ruling),
  })
}

function withRequest(current: CurrentFight, fighter: string, request: OpenRequest): TableEvent[] {
  return directed(current, { requests: { ...current.requests, [fighter]: request } })
}
