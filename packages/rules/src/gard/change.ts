import type { FighterId } from '../engine/side'
import { type Battle, type Between, fighterIn, isBetween, type Pair, type SubFight } from './battle'
import type { Fighter } from './fighter'

type Change<T> = (current: T) => Partial<T>

export function changeFighter(battle: Battle, id: FighterId, change: Change<Fighter>): Battle {
  const fighter = fighterIn(battle, id)
  return { ...battle, fighters: { ...battle.fighters, [id]: { ...fighter, ...change(fighter) } } }
}

export function changeSubFights(
  battle: Battle,
  which: (subFight: SubFight) => boolean,
  change: Change<SubFight>,
): Battle {
  const subFights = { ...battle.subFights }
  for (const subFight of Object.values(subFights)) {
    if (which(subFight)) subFights[subFight.id] = { ...subFight, ...change(subFight) }
  }
  return { ...battle, subFights }
}

export function changePairs(battle: Battle, which: (pair: Pair) => boolean, change: Change<Pair>): Battle {
  return changeSubFights(
    battle,
    ({ pairs }) => pairs.some(which),
    ({ pairs }) => ({ pairs: pairs.map((pair) => (which(pair) ? { ...pair, ...change(pair) } : pair)) }),
  )
}

export function changePair(battle: Battle, between: Between, change: Change<Pair>): Battle {
  return changePairs(battle, (pair) => isBetween(pair, between), change)
}
