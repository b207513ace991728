import type { FighterId } from '../../engine/side'
import { foesOf, standing, targetOf } from '../../melee/melee'
import type { Distance } from '../options'
import type { Fighter, Fray } from './schemas'

export type Pair = readonly [FighterId, FighterId]

export function pairKey(pair: Pair): string {
  return pair.toSorted().join(' ')
}

/** V4: foes meet at long range. */
export function distanceOf({ distances }: Pick<Fray, 'distances'>, pair: Pair): Distance {
  return distances[pairKey(pair)] ?? 'long'
}

/** Each hero and enemy of whom at least one faces the other, the hero first. */
export function pairsIn(fray: Fray): Pair[] {
  const targets = new Map(standing(fray).map((fighter) => [fighter.id, targetOf(fray, fighter)]))
  return standing(fray)
    .filter(({ sheet }) => sheet.side === 'heroes')
    .flatMap(({ id }) => foesOf(fray, id).map((foe): Pair => [id, foe]))
    .filter(([hero, enemy]) => targets.get(hero) === enemy || targets.get(enemy) === hero)
}

/** The range to the foe that a fighter faces. */
export function distanceFor(fighter: Fighter, fray: Fray): Distance | undefined {
  const target = targetOf(fray, fighter)
  return target ? distanceOf(fray, [fighter.id, target]) : undefined
}
