import type { FighterId } from '../engine/side'
import { type Fighter, isOut, weaponNamed } from './fighter'
import { type Ladder, ladderBetween, ladderInRing } from './ladder'
import type { battleSchema, matchSchema, Stored, subFightSchema } from './stored'
import type { Weapon } from './weapon'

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

export function opponentIn({ between }: Pick<Pair, 'between'>, id: FighterId): FighterId {
  return between[0] === id ? between[1] : between[0]
}

export function isBetween({ between }: Pick<Pair, 'between'>, [one, other]: Between): boolean {
  return one !== other && between.includes(one) && between.includes(other)
}

export function namedWeapon(battle: Battle, pair: Pair, id: FighterId): Weapon {
  return weaponNamed(fighterIn(battle, id), pair.weapons[pair.between.indexOf(id)])
}

export function ladderOf(battle: Battle, pair: Pick<Pair, 'between'>): Ladder {
  if (battle.settings.ring !== 'on') return openLadderOf(battle, pair)
  return ladderInRing(...both(pair.between, (id) => fighterIn(battle, id).sheet))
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
  return !pair.between.some((id) => isOut(fighterIn(battle, id)))
}

export function fightingPairs(battle: Battle, subFight: SubFight): Pair[] {
  return subFight.pairs.filter((pair) => isFighting(battle, pair))
}

/** It has a round to finish, or fighters for another. */
export function isLive(battle: Battle, subFight: SubFight): boolean {
  return subFight.stage !== 'cards' || subFight.pairs.some((pair) => isFighting(battle, pair))
}

/** In the order of their heroes, which no regrouping or undo elsewhere can change. */
export function subFightsOf(battle: Battle): SubFight[] {
  const place = ({ pairs }: SubFight) => Math.min(...pairs.map(({ between }) => Number(between[0].slice(1))))
  const subFights: SubFight[] = []
  for (const id in battle.subFights) subFights.push(battle.subFights[id] as SubFight)
  return subFights.length > 1 ? subFights.sort((one, other) => place(one) - place(other) || 0) : subFights
}

export function liveSubFights(battle: Battle): SubFight[] {
  return subFightsOf(battle).filter((subFight) => isLive(battle, subFight))
}

/** The one that lists the fighter in a pair, live or not. */
export function subFightWith(battle: Battle, id: FighterId): SubFight | undefined {
  return Object.values(battle.subFights).find(({ pairs }) => pairs.some(({ between }) => between.includes(id)))
}

export function opponentsOf(battle: Battle, id: FighterId): FighterId[] {
  const subFight = subFightWith(battle, id)
  return subFight ? pairsOf(fightingPairs(battle, subFight), id).map((pair) => opponentIn(pair, id)) : []
}

/** Standing, with no opponent and no round to finish. */
export function freeFighters(battle: Battle): Fighter[] {
  const busy = new Set<FighterId>()
  for (const { stage, pairs } of Object.values(battle.subFights)) {
    for (const pair of pairs) {
      if (stage !== 'cards' || isFighting(battle, pair)) busy.add(pair.between[0]).add(pair.between[1])
    }
  }
  return Object.values(battle.fighters).filter((fighter) => !isOut(fighter) && !busy.has(fighter.id))
}

export function allPairs(battle: Battle): Pair[] {
  return Object.values(battle.subFights).flatMap((subFight) => subFight.pairs)
}

export function pairsOf(pairs: readonly Pair[], id: FighterId): Pair[] {
  return pairs.filter((pair) => pair.between.includes(id))
}

/** The hits that have not yet landed, or not yet found their place. */
export function hitsWaitingIn({ hits, wounds }: SubFight): Hit[] {
  return [...hits, ...wounds.map(({ hit }) => hit)]
}

export function fightersOf(pairs: readonly Pair[]): FighterId[] {
  const fighters: FighterId[] = []
  for (const { between } of pairs) for (const id of between) if (!fighters.includes(id)) fighters.push(id)
  return fighters
}
