import { ok, type Result, refuse } from '../engine/result'
import { apply } from './apply'
import { allPairs, type Battle, fighterIn, isBetween } from './battle'
import { fallsBetween } from './damage'
import type { GardEvent } from './events'
import { fullGuard, isOut } from './fighter'
import { LOWEST_BODY_POINTS } from './ranges'
import type { Ruling } from './ruling'

type Of<Type> = Extract<Ruling, { type: Type }>

export function rule(battle: Battle, ruling: Ruling): Result<readonly GardEvent[]> {
  if ('fighter' in ruling && !battle.fighters[ruling.fighter]) {
    return refuse('no-such-fighter', `${ruling.fighter} is not in this fight`)
  }
  switch (ruling.type) {
    case 'adjust':
      return adjust(battle, ruling)
    case 'place':
      return place(battle, ruling)
    case 'pronounce':
      return pronounce(battle, ruling)
    case 'settle':
      return ok([{ type: 'settled', settings: ruling.settings }])
  }
}

function adjust(battle: Battle, { fighter: id, track, to }: Of<'adjust'>): Result<GardEvent[]> {
  const fighter = fighterIn(battle, id)
  const [least, most] =
    track === 'guard' ? [0, fullGuard(fighter.sheet)] : [LOWEST_BODY_POINTS, fighter.sheet.bodyPoints]
  if (to < least || to > most) return refuse('bad-ruling', `${track} must be from ${least} to ${most}`)
  if (to === fighter[track]) return ok([])

  const adjusted: GardEvent = { type: 'adjusted', fighter: id, track, from: fighter[track], to }
  const raised = fighter.dead && track === 'bodyPoints' && to > 0
  return ok([
    adjusted,
    ...(raised ? [{ type: 'pronounced', fighter: id, dead: false } as const] : []),
    ...fallsBetween(battle, apply(battle, adjusted)),
  ])
}

function place(battle: Battle, { pair: between, distance }: Of<'place'>): Result<GardEvent[]> {
  const pair = allPairs(battle).find((each) => isBetween(each, between))
  if (!pair) return refuse('bad-ruling', 'those two are not a pair')
  return ok(
    distance === pair.distance ? [] : [{ type: 'placed', pair: pair.between, from: pair.distance, to: distance }],
  )
}

/** G5: the GM says whether a fighter who is out is dead. */
function pronounce(battle: Battle, { fighter: id, dead }: Of<'pronounce'>): Result<GardEvent[]> {
  const fighter = fighterIn(battle, id)
  if (!isOut(fighter)) return refuse('bad-ruling', `${fighter.sheet.name} is still standing`)
  return ok(dead === fighter.dead ? [] : [{ type: 'pronounced', fighter: id, dead }])
}
