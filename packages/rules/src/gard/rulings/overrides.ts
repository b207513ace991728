import { ok, type Result, refuse } from '../../engine/data/result'
import { tooMany } from '../../engine/entry'
import type { Declaration } from '../../engine/side'
import { applyAll } from '../apply/apply'
import { type Battle, fighterIn } from '../battle/battle'
import type { GardEvent, Track } from '../battle/events'
import { type Fighter, fullGuard, isOut, partLeft, statusOf } from '../battle/fighter'
import { fallsBetween } from '../round/damage'
import { groundOf } from '../round/ground'
import { MOST_MODIFIERS, type Modifier } from '../round/modifiers'
import { pointsOf, VITAL_PARTS } from '../sheet/body'
import { LOWEST_BODY_POINTS } from '../sheet/ranges'
import { pointsIn } from '../sheet/skills'
import type { RulingOf } from './ruling'

export type Ruled = Result<readonly GardEvent[]>

function trackOf(battle: Battle, fighter: Fighter, track: Track): { now: number; least: number; most: number } {
  const { sheet } = fighter
  if (track === 'ground') {
    const { now = 0, full = 0 } = groundOf(battle, fighter) ?? {}
    return { now, least: 0, most: full }
  }
  if (track === 'guard') return { now: fighter.guard, least: 0, most: fullGuard(sheet) }
  if (track === 'bodyPoints') return { now: fighter.bodyPoints, least: LOWEST_BODY_POINTS, most: sheet.bodyPoints }
  return { now: partLeft(fighter, track), least: LOWEST_BODY_POINTS, most: pointsOf(track, sheet.bodyPoints) }
}

function withFalls(battle: Battle, events: readonly GardEvent[]): Ruled {
  return ok([...events, ...fallsBetween(battle, applyAll(battle, events))])
}

export function adjust(battle: Battle, { fighter: id, track, to }: RulingOf<'adjust'>): Ruled {
  const fighter = fighterIn(battle, id)
  if (track === 'ground' && !groundOf(battle, fighter))
    return refuse('bad-ruling', `${fighter.sheet.name} is on open ground, where steps are not counted`)
  const { now, least, most } = trackOf(battle, fighter, track)
  if (to < least || to > most) return refuse('bad-ruling', `${track} must be from ${least} to ${most}`)
  if (to === now) return ok([])
  const raised = fighter.fate === 'dead' && track === 'bodyPoints' && now <= 0 && to > 0
  return withFalls(battle, [
    { type: 'adjusted', fighter: id, track, from: now, to },
    ...(raised ? [{ type: 'declared', fighter: id, status: 'standing' } as const] : []),
  ])
}

export function harm(battle: Battle, { fighter: id, points }: RulingOf<'harm'>): Ruled {
  const fighter = fighterIn(battle, id)
  const worn = Math.max(0, Math.min(points, fighter.guard))
  const events = (['guard', 'bodyPoints'] as const).flatMap((track): GardEvent[] => {
    const { now, least, most } = trackOf(battle, fighter, track)
    const to = Math.max(least, Math.min(most, now - (track === 'guard' ? worn : points - worn)))
    return to === now ? [] : [{ type: 'adjusted', fighter: id, track, from: now, to }]
  })
  return withFalls(battle, events)
}

/** Any number on the sheet may change. Who the fighter is, and so who they can face, may not. */
export function revise(battle: Battle, { fighter: id, sheet }: RulingOf<'revise'>): Ruled {
  const { name, side } = fighterIn(battle, id).sheet
  if (sheet.name !== name || sheet.side !== side)
    return refuse('bad-ruling', 'the name and the side stay until the fight has ended')
  return withFalls(battle, [{ type: 'revised', fighter: id, sheet }])
}

/** G5: the GM says who is dead. One who is put back on their feet has at least a point to stand on. */
export function declare(battle: Battle, { fighter: id, status }: Declaration): GardEvent[] {
  const fighter = fighterIn(battle, id)
  if (status === statusOf(fighter)) return []
  const mended = (status === 'standing' ? (['bodyPoints', ...VITAL_PARTS] as const) : []).flatMap(
    (track): GardEvent[] => {
      const { now } = trackOf(battle, fighter, track)
      return now > 0 ? [] : [{ type: 'adjusted', fighter: id, track, from: now, to: 1 }]
    },
  )
  return [...mended, { type: 'declared', fighter: id, status }]
}

export function disarm(battle: Battle, { fighter: id, weapon, dropped }: RulingOf<'disarm'>): Ruled {
  const fighter = fighterIn(battle, id)
  if (!fighter.sheet.weapons.some(({ name }) => name === weapon))
    return refuse('bad-ruling', `${fighter.sheet.name} has no "${weapon}"`)
  return ok(dropped === !!fighter.dropped?.includes(weapon) ? [] : [{ type: 'disarmed', fighter: id, weapon, dropped }])
}

export function modify(battle: Battle, { type: _, fighter, ...modifier }: RulingOf<'modify'>): Ruled {
  return carry(battle, fighter, { type: 'modified', fighter, modifier: { name: 'gm', ...modifier } })
}

export function unmodify(battle: Battle, { fighter, index }: RulingOf<'unmodify'>): Ruled {
  if (!fighterIn(battle, fighter).modifiers?.[index]) return refuse('stale', 'that modifier has ended already')
  return ok([{ type: 'unmodified', fighter, index }])
}

/** G36: the GM declares a hidden attack, and the level's points count on this round's attack. */
export function hiddenAttack(battle: Battle, { fighter }: RulingOf<'hiddenAttack'>): Ruled {
  const { sheet, modifiers } = fighterIn(battle, fighter)
  const modifier: Modifier = {
    name: 'hiddenAttack',
    value: pointsIn(sheet, 'hiddenAttack'),
    on: 'attack',
    lasts: 'round',
  }
  if (modifier.value === 0) return refuse('bad-ruling', `${sheet.name} does not have Dold attack`)
  if (modifiers?.some(({ name }) => name === modifier.name)) return ok([])
  return carry(battle, fighter, { type: 'modified', fighter, modifier })
}

/** G36: a leader spends Guard, 1 for +1, on one ally's Combat Experience for this round. */
export function rally(battle: Battle, { fighter: id, ally, points }: RulingOf<'rally'>): Ruled {
  const [leader, led] = [fighterIn(battle, id), fighterIn(battle, ally)]
  const { name, side } = leader.sheet
  if (!pointsIn(leader.sheet, 'leadership') || isOut(leader)) return refuse('bad-ruling', `${name} cannot rally anyone`)
  if (led === leader || led.sheet.side !== side || isOut(led))
    return refuse('bad-ruling', `${led.sheet.name} is not a standing ally`)
  if (points > leader.guard) return refuse('bad-ruling', `${name} has only ${leader.guard} Guard`)
  return carry(battle, ally, { type: 'rallied', fighter: id, ally, points })
}

function carry(battle: Battle, id: string, event: GardEvent): Ruled {
  const carried = fighterIn(battle, id).modifiers?.length ?? 0
  return carried < MOST_MODIFIERS
    ? ok([event])
    : tooMany(MOST_MODIFIERS, `a fighter carries at most ${MOST_MODIFIERS} modifiers`)
}
