import { chanceOfFace, expected, sumOver, weighed } from '../../engine/odds'
import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn, type Hit } from '../battle/battle'
import type { Struck } from '../battle/events'
import { type Fighter, isOut } from '../battle/fighter'
import { damageDice, land, stepOf, usesBodyPair } from '../round/damage'
import { isAtTheEdge } from '../round/ground'
import { PARTS, partAt } from '../sheet/body'

/** The Guard and body points that a fighter can expect to lose to the hits of one exchange. */
export function harmTo(battle: Battle, id: FighterId, hits: readonly Hit[]): number | undefined {
  const hit = hits.find(({ on }) => on === id)
  if (!hit) return 0
  // G19: a fighter who is out after a step lands nothing in a later one.
  const earlier = hits.find((other) => other.on === hit.by && stepOf(other) < stepOf(hit))
  const lands = earlier
    ? meanOf(battle, earlier, (struck) => stillStands(battle, fighterIn(battle, hit.by), struck))
    : 1
  return lands && weighed([[lands, meanOf(battle, hit, ({ guard, bodyPoints }) => guard + bodyPoints)]])
}

function meanOf(battle: Battle, hit: Hit, worth: (struck: Struck) => number): number | undefined {
  const [dice, withBodyPair] = [damageDice(battle, hit), usesBodyPair(battle, hit)]
  return expected(dice, (total) => worth(land(battle, { hit, dice, damage: { total, faces: [] } }, withBodyPair)))
}

const SHARES = PARTS.map((part) => [part, chanceOfFace(20, (face) => partAt(face) === part)] as const)

/** G5, G35, G37, G46. A precise attacker is taken to leave the wound where it falls. */
function stillStands(battle: Battle, fighter: Fighter, { bodyPoints, unplaced }: Struck): number {
  const hurt = { ...fighter, bodyPoints: fighter.bodyPoints - bodyPoints }
  if (isOut(hurt) || (bodyPoints > 0 && (battle.settings.ending === 'firstBlood' || isAtTheEdge(battle, fighter))))
    return 0
  if (!unplaced) return 1
  const { partDamage } = fighter
  return sumOver(SHARES, ([part, share]) =>
    isOut({ ...hurt, partDamage: { ...partDamage, [part]: (partDamage?.[part] ?? 0) + bodyPoints } }) ? 0 : share,
  )
}
