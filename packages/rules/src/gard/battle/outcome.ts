import { type Outcome, outcomeAmong, SIDES, type Side } from '../../engine/side'
import type { Battle, Bout } from './battle'
import { type Fighter, isOut } from './fighter'

/** G41 */
export const BOUTS_TO_WIN = 2

export function outcome(battle: Battle): Outcome | undefined {
  if (battle.settings.match !== 'on') return outcomeOfBout(battle)
  if (!hasBoutEnded(battle)) return undefined
  const score = scoreOf(battle.match?.finished ?? [])
  const winner = SIDES.find((side) => score[side] >= BOUTS_TO_WIN)
  return winner ? { winner } : outcomeAmong(Object.values(battle.fighters).filter(isInMatch))
}

/** A fight that is no match is a single bout. */
export function outcomeOfBout({ fighters, subFights }: Battle): Outcome | undefined {
  if (Object.values(subFights).some(({ stage }) => stage !== 'cards')) return undefined
  return outcomeAmong(Object.values(fighters).filter((fighter) => !isOut(fighter)))
}

/** The latest bout has been counted, and no other has begun. */
export function hasBoutEnded({ match }: Battle): boolean {
  return !!match && match.finished.length === match.bout
}

/** G41: a drawn bout counts for nobody. */
export function scoreOf(finished: readonly Bout[]): Record<Side, number> {
  const wonBy = (side: Side) => finished.filter(({ winner }) => winner === side).length
  return { heroes: wonBy('heroes'), enemies: wonBy('enemies') }
}

/** One who is dead, has fled or has conceded fights no further bout. */
export function isInMatch({ fate, conceded }: Fighter): boolean {
  return !conceded && fate !== 'dead' && fate !== 'fled'
}
