import { type FighterId, latestOf, makeRuling, ok, refuse, systemNamed, validate } from '@holmgang/rules'
import { mayActFor, plays } from '../audience'
import type { CurrentFight } from '../state'
import { without } from '../without'
import { type CommandOf, type Context, type Decided, GM_ONLY, NOT_YOURS, STALE } from './context'
import { currentFight, directed, playOn } from './referee'
import { rewind } from './undo'

const NOT_STANDING = refuse('stale', 'only a fighter who is standing in the fight can do that')

/** "Oops", "Something else" or a proposed join. It holds the player's sub-fight until the GM has answered. */
export function ask(context: Context, { fight, fighter, request: raw }: CommandOf<'ask'>): Decided {
  const { table, audience } = context
  const current = currentFight(table, fight)
  if (!current.ok) return current
  if (!plays(table, audience, fighter)) return NOT_YOURS

  if (raw.type === 'ruling' && !isStanding(current.value, fighter)) return NOT_STANDING

  // At a practice table there is nobody to ask. Its maker is its GM as well.
  if (table.practice && raw.type === 'undo') return undoLatest(context, current.value, fighter)
  if (table.practice && raw.type === 'ruling' && audience.proof === table.gmKeyHash) {
    return playOn(context, { move: (referee, now) => makeRuling(referee, now.fight, raw.ruling) })
  }
  const ruling =
    raw.type === 'ruling' ? validate(systemNamed(current.value.system).schemas.ruling, raw.ruling, 'ruling') : undefined
  if (ruling && !ruling.ok) return ruling
  const request = ruling ? ({ type: 'ruling', ruling: ruling.value } as const) : raw
  return playOn(context, {
    first: directed(current.value, { requests: { ...current.value.requests, [fighter]: request } }),
    notes: [{ type: 'asked', fighter, request }],
  })
}

/** The GM grants or declines a request, or its player takes it back. */
export function settleRequest(context: Context, { fight, fighter, granted }: CommandOf<'settleRequest'>): Decided {
  const { table, audience } = context
  const current = currentFight(table, fight)
  if (!current.ok) return current
  if (!mayActFor(table, audience, fighter)) return NOT_YOURS
  if (granted && audience.role !== 'gm') return GM_ONLY
  const request = current.value.requests[fighter]
  if (!request) return granted ? STALE : ok([])
  if (granted && request.type === 'undo') return undoLatest(context, current.value, fighter)

  const first = directed(current.value, { requests: without(current.value.requests, fighter) })
  if (!granted) return playOn(context, { first, notes: [{ type: 'dropped', fighter }] })
  if (request.type !== 'ruling') return playOn(context, { first })
  if (!isStanding(current.value, fighter)) return NOT_STANDING
  return playOn(context, { first, move: (referee, now) => makeRuling(referee, now.fight, request.ruling) })
}

function isStanding({ system, fight }: CurrentFight, fighter: FighterId): boolean {
  return systemNamed(system).statuses(fight.state)[fighter] === 'standing'
}

function undoLatest(context: Context, current: CurrentFight, fighter: FighterId): Decided {
  const step = latestOf(current.fight.steps, [fighter])
  return step ? rewind(context, current, [step.number]) : refuse('stale', 'there is nothing to undo')
}
