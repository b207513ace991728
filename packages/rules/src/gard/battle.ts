import type { FighterId, Outcome } from '../engine/side'
import type { Action, Card, Reaction } from './choices'
import { type Fighter, isOut, weaponNamed } from './fighter'
import { type Ladder, ladderBetween, ladderInRing, type Rung } from './ladder'
import type { Settings } from './settings'
import type { Weapon } from './weapon'

/** One thing for each of a pair, the hero's first. */
export type Both<T> = readonly [T, T]
export type Between = Both<FighterId>

export interface Initiative {
  readonly lead: FighterId
  readonly action: Action
  /** G36: the Guard spent on a precise attack. */
  readonly precision?: number | undefined
}

/** How far a pair has come in the round, with what the rest of it needs to know. */
export type Phase =
  | { readonly at: 'cards' }
  | { readonly at: 'movement'; readonly cards: Both<Card> }
  | { readonly at: 'lead' }
  | { readonly at: 'action'; readonly lead: FighterId }
  | ({ readonly at: 'reaction' } & Initiative)
  | ({ readonly at: 'blows'; readonly reaction: Reaction } & Initiative)
  | { readonly at: 'done'; readonly resting: readonly FighterId[] }

/** G8: only the distance within a pair of opponents exists. */
export interface Pair {
  readonly between: Between
  readonly distance: Rung
  /** G10: the weapons last named. They serve for the round, and are the default for the next. */
  readonly weapons: Both<string>
  /** G16 */
  readonly heldLead?: FighterId | undefined
  /** Who led when a lead was last settled, by whatever means. */
  readonly lastLead?: FighterId | undefined
  /** G24: the pair has come out to Free in this round. */
  readonly arrived?: true | undefined
  readonly phase: Phase
}

/** G30: a third man's shot that waits for its roll. */
export interface Shot {
  readonly by: FighterId
  readonly on: FighterId
  readonly weapon: string
}

/** G18: a hit that waits for its damage. */
export interface Hit extends Shot {
  readonly perfect: boolean
  readonly order: 'first' | 'second'
  readonly precision?: number | undefined
}

/** G35: a hit that reached the body, and waits for its place. */
export interface Wound {
  readonly hit: Hit
  readonly points: number
  /** The location roll, while a precise attacker chooses where to shift it. */
  readonly face?: number | undefined
}

/** G27: the pairs that share a fighter. Their cards turn over together, and they keep one round count. */
export interface SubFight {
  readonly id: string
  readonly round: number
  /** How far the round has come: before the reveal, in the pairs and shots, or past the first damage. */
  readonly stage: 'cards' | 'blows' | 'damage'
  /** A pair stays listed when one of it falls, so that the fallen can be seen, and raised again. */
  readonly pairs: readonly Pair[]
  readonly shots: readonly Shot[]
  readonly hits: readonly Hit[]
  readonly wounds: readonly Wound[]
}

/** G41: a bout that is over. */
export interface Bout extends Outcome {
  readonly rounds: number
}

/** G41 */
export interface Match {
  /** The number of the bout that is being fought, or that has just ended. */
  readonly bout: number
  readonly finished: readonly Bout[]
  /** How the first bout began. Left out if the fight became a match later. */
  readonly pairs?: readonly Pick<Pair, 'between' | 'distance'>[] | undefined
}

export interface Battle {
  readonly settings: Settings
  readonly match?: Match | undefined
  readonly fighters: Readonly<Record<FighterId, Fighter>>
  readonly subFights: Readonly<Record<string, SubFight>>
}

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
