import type { FighterId } from '../../engine/side'
import { allPairs, type Battle, fighterIn, opponentIn, pairsOf, subFightWith } from '../battle/battle'
import { isOut, partLeft, statusOf } from '../battle/fighter'
import { scoreOf } from '../battle/outcome'
import { groundOf } from '../round/ground'
import { PARTS } from '../sheet/body'

export function report(battle: Battle, id: FighterId) {
  const fighter = fighterIn(battle, id)
  const distances = pairsOf(allPairs(battle), id).map(
    (pair) => [fighterIn(battle, opponentIn(pair, id)).sheet.name, pair.distance] as const,
  )
  const ground = groundOf(battle, fighter)
  return {
    guard: fighter.guard,
    bodyPoints: fighter.bodyPoints,
    out: isOut(fighter),
    dead: fighter.fate === 'dead',
    status: statusOf(fighter),
    round: subFightWith(battle, id)?.round ?? fighter.clock + 1,
    distance: Object.fromEntries(distances),
    ...(ground && { ground: ground.now }),
    ...(battle.settings.match === 'on' && { bouts: scoreOf(battle.match?.finished ?? [])[fighter.sheet.side] }),
    ...(battle.settings.bodyParts === 'on' && {
      parts: Object.fromEntries(PARTS.map((part) => [part, partLeft(fighter, part)])),
    }),
  }
}
