import { isAlike } from '../../engine/data/patch'
import type { FighterId } from '../../engine/side'
import { groundOf } from '../round/ground'
import { subFightOf, thirdMenAt } from '../round/third-man'
import {
  allPairs,
  type Battle,
  fighterIn,
  fightersOf,
  hitsWaitingIn,
  opponentIn,
  pairsOf,
  subFightWith,
} from './battle'
import { isOut } from './fighter'
import { claimantsOf } from './joining'

/** A fighter's sub-fight, with its third men. */
export function participantsOf(battle: Battle, id: FighterId): FighterId[] {
  const subFight = subFightOf(battle, id)
  return [...new Set([id, ...(subFight ? [...fightersOf(subFight.pairs), ...thirdMenAt(battle, subFight)] : [])])]
}

/** Those who changed, all who are in a sub-fight that changed, and anyone whom a changed fighter is about to join. */
export function involved(before: Battle, after: Battle): FighterId[] {
  // Every sub-fight plays on under a setting and in a bout, so none can stand when that is taken back.
  if (!isAlike(before.settings, after.settings) || !isAlike(before.match, after.match))
    return Object.keys(after.fighters)
  const touched = [before, after].flatMap((battle) => {
    const other = battle === before ? after : before
    const fighters = Object.values(battle.fighters).filter((fighter) => fighter !== other.fighters[fighter.id])
    const subFights = Object.values(battle.subFights).filter((subFight) => subFight !== other.subFights[subFight.id])
    return [
      ...subFights.flatMap((subFight) => [
        ...fightersOf(subFight.pairs),
        ...[...subFight.shots, ...hitsWaitingIn(subFight)].flatMap(({ by, on }) => [by, on]),
        ...(subFight.uses ?? []).flatMap(({ by, on }) => [by, ...on]),
        // If its id were taken again, bringing this one back would overwrite the new one.
        ...(after.subFights[subFight.id] ? [] : claimantsOf(after, subFight.id)),
      ]),
      ...fighters.flatMap(({ id, joining }) => (joining ? [id, joining.opponent] : [id])),
      // A fall frees the opponents, and what they do next stands on it.
      ...fighters
        .filter((fighter) => isOut(fighter) && !isOut(other.fighters[fighter.id] ?? fighter))
        .flatMap(({ id }) => fightersOf(pairsOf(allPairs(battle), id))),
    ]
  })
  return [...new Set(touched)]
}

/** "Press on" lasts until the distance or the lead changes, a Guard breaks, someone is wounded or the ground runs out. */
export function pressOnKey(battle: Battle, id: FighterId): string {
  const condition = (each: FighterId) => {
    const { guard, bodyPoints, fate } = fighterIn(battle, each)
    return [each, guard > 0, bodyPoints, fate]
  }
  const pairs = pairsOf(subFightWith(battle, id)?.pairs ?? [], id)
  const facing = pairs.map((pair) => [pair.distance, pair.lastLead, condition(opponentIn(pair, id))])
  const ground = groundOf(battle, fighterIn(battle, id))
  return JSON.stringify([condition(id), facing, ...(ground ? [ground.now > 0] : [])])
}
