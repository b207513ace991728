import type { FighterId } from '../engine/side'
import { allPairs, type Battle, fighterIn, opponentIn, pairsOf } from './battle'
import { isOut } from './fighter'

export function report(battle: Battle, id: FighterId) {
  const fighter = fighterIn(battle, id)
  const distances = pairsOf(allPairs(battle), id).map(
    (pair) => [fighterIn(battle, opponentIn(pair, id)).sheet.name, pair.distance] as const,
  )
  return {
    guard: fighter.guard,
    bodyPoints: fighter.bodyPoints,
    out: isOut(fighter),
    dead: fighter.dead,
    distance: Object.fromEntries(distances),
  }
}
