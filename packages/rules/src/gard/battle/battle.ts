import type { FighterId } from '../../engine/side'
import type { battleSchema, matchSchema, Stored, subFightSchema } from '../files/stored'
import { type Ladder, ladderBetween, ladderInRing } from '../round/ladder'
import type { Weapon } from '../sheet/weapon'
import { type Fighter, isOut, weaponNamed } from './fighter'

/** One thing for each of a pair, the hero's first. */
export type Both<T> = readonly [T, T]
export type Between = Both<FighterId>

export type Battle = Stored<typeof battleSchema>
/** G27: the pairs that share a fighter. Their cards turn over together, and they keep one round count. */
export type SubFight = Stored<typeof subFightSchema>
/** G8: only the distance within a pair of opponents exists. */
export type Pair = SubFight['pairs'][number]
/** How far a pair has come in the round, with what the rest of it needs to know. */
export type Phase = Pair['phase']
export type Initiative = Omit<Extract<Phase, { at: 'reaction' }>, 'at'>
/** G30: a third man's shot that waits for its roll. */
export type Shot = SubFight['shots'][number]
/** G43: an ability that waits to take effect. */
export type Use = NonNullable<SubFight['uses']>[number]
/** G18: a hit that waits for its damage. */
export type Hit = SubFight['hits'][number]
/** G35: a hit that reached the body, and waits for its place. */
export type Wound = SubFight['wounds'][number]
/** G41 */
export type Match = Stored<typeof matchSchema>
/** G41: a bout that is over. */
export type Bout = Match['finished'][number]

export function fighterIn(battle: Battle, id: FighterId): Fighter {
  const fighter = battle.fighters[id]
  if (!fighter) throw new Error(`No fighter ${id} in this battle`)
  return fighter
}

/** Asked at every step, where listing the fighters first would cost more than the question. */
export function isAnyone({ fighters }: Battle, is: (fighter: Fighter) => unknown): boolean {
  for (const id in fighters) if (is(fighters[id] as Fighter)) return true
  return false
}

export function both<T, U>(two: Both<T>, change: (one: T, index: 0 | 1) => U): Both<U> {
  return [change(two[0], 0), change(two[1], 1)]
}

/** A push onto an empty list makes room for 17, and most lists in a round hold one thing. */
export function added<T>(list: T[] | undefined, item: T | undefined): T[] | undefined {
  if (item === undefined) return list
  if (!list) return [item]
  list.push(item)
  return list
}

export function opponentIn({ between }: Pick<Pair, 'between'>, id: FighterId): FighterId {
  return between[0] === id ? between[1] : between[0]
}

export function isIn({ between }: Pick<Pair, 'between'>, id: FighterId): boolean {
  return between[0] === id || between[1] === id
}

export function isBetween({ between }: Pick<Pair, 'between'>, two: Between): boolean {
  return between[0] === two[0] ? between[1] === two[1] : between[0] === two[1] && between[1] === two[0]
}

export function namedWeapon(battle: Battle, pair: Pair, id: FighterId): Weapon {
  return weaponNamed(fighterIn(battle, id), pair.weapons[pair.between[0] === id ? 0 : 1])
}

export function ladderOf(battle: Battle, pair: Pick<Pair, 'between'>): Ladder {
  if (battle.settings.ring !== 'on') return openLadderOf(battle, pair)
  return ladderInRing(fighterIn(battle, pair.between[0]).sheet, fighterIn(battle, pair.between[1]).sheet)
}

/** The distances that a pair would have with no ring. */
export function openLadderOf(battle: Battle, { between }: Pick<Pair, 'between'>): Ladder {
  return ladderBetween(fighterIn(battle, between[0]).sheet.size, fighterIn(battle, between[1]).sheet.size)
}

/** G33: against a huge beast it has none. */
export function hasDistance(battle: Battle, pair: Pick<Pair, 'between'>): boolean {
  return openLadderOf(battle, pair).length > 0
}

export function isFighting(battle: Battle, pair: Pair): boolean {
  return !isOut(fighterIn(battle, pair.between[0])) && !isOut(fighterIn(battle, pair.between[1]))
}

/** Nearly always that is all of them, and then no list is made. */
export function fightingPairs(battle: Battle, { pairs }: SubFight): readonly Pair[] {
  for (const pair of pairs) if (!isFighting(battle, pair)) return pairs.filter((each) => isFighting(battle, each))
  return pairs
}

/** It has a round to finish, or fighters for another. */
export function isLive(battle: Battle, subFight: SubFight): boolean {
  return subFight.stage !== 'cards' || fightingPairs(battle, subFight).length > 0
}

/** In the order of their heroes, which no regrouping or undo elsewhere can change. */
export function subFightsOf(battle: Battle, only?: typeof isLive): SubFight[] {
  let found: SubFight[] | undefined
  for (const id in battle.subFights) {
    const subFight = battle.subFights[id] as SubFight
    if (!only || only(battle, subFight)) found = added(found, subFight)
  }
  return found && found.length > 1 ? inOrder(found) : (found ?? [])
}

function inOrder(subFights: readonly SubFight[]): SubFight[] {
  const place = ({ pairs }: SubFight) => Math.min(...pairs.map(({ between }) => Number(between[0].slice(1))))
  const placed = subFights.map((subFight) => ({ subFight, at: place(subFight) }))
  return placed.sort((one, other) => one.at - other.at || 0).map(({ subFight }) => subFight)
}

export function liveSubFights(battle: Battle): SubFight[] {
  return subFightsOf(battle, isLive)
}

/** The one that lists the fighter in a pair, live or not. */
export function subFightWith({ subFights }: Battle, id: FighterId): SubFight | undefined {
  for (const key in subFights) {
    const subFight = subFights[key] as SubFight
    for (const pair of subFight.pairs) if (isIn(pair, id)) return subFight
  }
  return undefined
}

export function opponentsOf(battle: Battle, id: FighterId): FighterId[] {
  const subFight = subFightWith(battle, id)
  return subFight ? pairsOf(fightingPairs(battle, subFight), id).map((pair) => opponentIn(pair, id)) : []
}

/** Standing, with no opponent and no round to finish. */
export function freeFighters(battle: Battle): Fighter[] {
  const busy = new Set<FighterId>()
  for (const subFight of Object.values(battle.subFights)) {
    const pairs = subFight.stage === 'cards' ? fightingPairs(battle, subFight) : subFight.pairs
    for (const { between } of pairs) busy.add(between[0]).add(between[1])
  }
  return Object.values(battle.fighters).filter((fighter) => !isOut(fighter) && !busy.has(fighter.id))
}

export function allPairs(battle: Battle): Pair[] {
  return Object.values(battle.subFights).flatMap((subFight) => subFight.pairs)
}

export function pairsOf(pairs: readonly Pair[], id: FighterId): readonly Pair[] {
  for (const pair of pairs) if (!isIn(pair, id)) return pairs.filter((each) => isIn(each, id))
  return pairs
}

/** The hits that have not yet landed, or not yet found their place. */
export function hitsWaitingIn({ hits, wounds }: SubFight): Hit[] {
  return [...hits, ...wounds.map(({ hit }) => hit)]
}

export function fightersOf(pairs: readonly Pair[]): readonly FighterId[] {
  if (pairs.length === 1) return (pairs[0] as Pair).between
  const fighters: FighterId[] = []
  for (const { between } of pairs) for (const id of between) if (!fighters.includes(id)) fighters.push(id)
  return fighters
}
