import { ok, type Result, refuse } from '../../engine/data/result'
import type { FighterId } from '../../engine/side'
import { applyAll } from '../apply/apply'
import { broughtIn, type Rung } from '../round/ladder'
import { refillBefore } from '../round/recovery'
import {
  type Battle,
  type Between,
  both,
  fighterIn,
  hitsWaitingIn,
  isAnyone,
  isFighting,
  isLive,
  ladderOf,
  openLadderOf,
  opponentsOf,
  type Pair,
  pairsOf,
  type SubFight,
  subFightWith,
} from './battle'
import type { GardEvent } from './events'
import { type Fighter, isOut, weaponsOf } from './fighter'
import { hasRoomAgainst } from './place'
import { firstRoundFor } from './time'

/** G27: one fighter takes on another, leaving whomever they faced. If it cannot be yet, it happens when it can. */
export function takeOn(battle: Battle, id: FighterId, opponent: FighterId, distance?: Rung): Result<GardEvent[]> {
  const [joiner, target] = both([id, opponent], (each) => fighterIn(battle, each))
  const names = `${joiner.sheet.name} and ${target.sheet.name}`
  if (joiner.sheet.side === target.sheet.side) return refuse('bad-ruling', `${names} are on the same side`)
  if (isOut(joiner) || isOut(target)) return refuse('bad-ruling', `${names} are not both standing`)
  if (opponentsOf(battle, id).includes(opponent)) return refuse('bad-ruling', `${names} are a pair already`)
  const ladder = openLadderOf(battle, { between: [id, opponent] })
  if (distance && ladder.length > 0 && !ladder.includes(distance)) {
    return refuse('bad-ruling', `the distance between ${names} must be one of ${ladder.join(', ')}, not "${distance}"`)
  }

  const leaving = [...callOff(battle, id), ...unpair(battle, pairsOf(subFightWith(battle, id)?.pairs ?? [], id))]
  const alone = applyAll(battle, leaving)
  if (!hasRoomAgainst(alone, opponent, comingFor(alone, opponent)))
    return refuse('bad-ruling', `the place is too narrow for one more to face ${target.sheet.name}`)
  const subFight = goingWith(alone, opponent)
  const { clock } = fighterIn(alone, id)
  // G29: in separate time he is ahead. Together he can only be ahead within the round, and so may as well wait.
  if (subFight && subFight.round <= clock && battle.settings.time === 'separate') {
    return refuse('bad-ruling', `${joiner.sheet.name} cannot join until that sub-fight has played round ${clock}`)
  }
  const later: GardEvent = { type: 'joining', fighter: id, opponent, ...(distance && { distance }) }
  return ok([...leaving, ...(join(alone, id, opponent, distance) ?? [later])])
}

/** How many will take on this fighter as soon as they can. */
export function comingFor(battle: Battle, id: FighterId): number {
  return Object.values(battle.fighters).filter(({ joining }) => joining?.opponent === id).length
}

/** A joiner leaves all earlier opponents, so of a pair that is to be added, the one who has some is the target. */
export function joinerFirst(battle: Battle, [one, other]: Between): Between {
  return opponentsOf(battle, one).length > 0 ? [other, one] : [one, other]
}

const isJoining = ({ joining }: Fighter) => joining

/** The first planned join that can now happen, or no longer can. */
export function dueJoin(battle: Battle): GardEvent[] | undefined {
  if (!isAnyone(battle, isJoining)) return undefined
  for (const fighter of Object.values(battle.fighters)) {
    if (!fighter.joining) continue
    const { opponent, distance } = fighter.joining
    const isMoot =
      isOut(fighter) ||
      isOut(fighterIn(battle, opponent)) ||
      goingWith(battle, fighter.id) ||
      !hasRoomAgainst(battle, opponent)
    const events = isMoot ? [] : join(battle, fighter.id, opponent, distance)
    if (events) return [...callOff(battle, fighter.id), ...events]
  }
  return undefined
}

export function callOff(battle: Battle, id: FighterId): GardEvent[] {
  return fighterIn(battle, id).joining ? [{ type: 'joining', fighter: id }] : []
}

export function unpair(battle: Battle, pairs: readonly Pair[]): GardEvent[] {
  return pairs.map((pair) => ({
    type: 'unpaired',
    pair: pair.between,
    ...(!isFighting(battle, pair) && { spent: true }),
  }))
}

function goingWith(battle: Battle, id: FighterId): SubFight | undefined {
  const subFight = subFightWith(battle, id)
  return subFight && isLive(battle, subFight) ? subFight : undefined
}

function isAboutToBeHit(battle: Battle, id: FighterId): boolean {
  return Object.values(battle.subFights).some((subFight) => hitsWaitingIn(subFight).some(({ on }) => on === id))
}

/** Nothing, while a hit on either has yet to land, or the opponent's sub-fight is mid-round or behind in time. */
function join(battle: Battle, id: FighterId, opponent: FighterId, wanted: Rung = 'free'): GardEvent[] | undefined {
  if (isAboutToBeHit(battle, id) || isAboutToBeHit(battle, opponent)) return undefined
  const going = goingWith(battle, opponent)
  if (going && (going.stage !== 'cards' || going.round <= fighterIn(battle, id).clock)) return undefined

  // The fallen leave the list, or raising one of them could put two on both sides.
  const listed = subFightWith(battle, opponent)?.pairs ?? []
  const [firstMan] = opponentsOf(battle, opponent)
  // G27: a join that would put two or more on both sides splits the sub-fight.
  const splits = !!firstMan && opponentsOf(battle, firstMan).length > 1
  const parted = unpair(
    battle,
    listed.filter((pair) => !isFighting(battle, pair) || (splits && pair.between.includes(opponent))),
  )
  const between: Between = fighterIn(battle, id).sheet.side === 'heroes' ? [id, opponent] : [opponent, id]
  const round = going?.round ?? firstRoundFor(battle, between)
  return [
    ...parted,
    ...(going ? [id] : between).flatMap((each) => refillBefore(battle, fighterIn(battle, each), round)),
    {
      type: 'paired',
      pair: between,
      subFight: going && !splits ? going.id : newId(battle, between, round),
      round,
      distance: broughtIn(wanted, ladderOf(battle, { between })),
      weapons: both(between, (each) => weaponsOf(fighterIn(battle, each))[0].name),
    },
  ]
}

/** Made from its first pair and not from a count, which would tie the undoing of unrelated steps together. */
function newId(battle: Battle, between: Between, round: number): string {
  let id = `${between.join('-')}-${round}`
  while (id in battle.subFights) id += '+'
  return id
}

/** Those who could still give a new sub-fight this id: its first pair, until they have played its first round. */
export function claimantsOf(battle: Battle, id: string): FighterId[] {
  const [hero = '', enemy = '', round = ''] = id.split('-')
  const canClaim = (each: FighterId) => (battle.fighters[each]?.clock ?? Infinity) < Number.parseInt(round, 10)
  return canClaim(hero) && canClaim(enemy) ? [hero, enemy] : []
}
