import type { FighterId } from '../engine/side'
import type { Action, Card, Reaction } from './choices'
import { type Fighter, isOut, weaponNamed } from './fighter'
import type { Rung } from './ladder'
import type { Settings } from './settings'
import type { Weapon } from './weapon'

/** One thing for each of a pair, the hero's first. */
export type Both<T> = readonly [T, T]
export type Between = Both<FighterId>

/** How far a pair has come in the round, with what the rest of it needs to know. */
export type Phase =
  | { readonly at: 'cards' }
  | { readonly at: 'movement'; readonly cards: Both<Card> }
  | { readonly at: 'lead' }
  | { readonly at: 'action'; readonly lead: FighterId }
  | { readonly at: 'reaction'; readonly lead: FighterId; readonly action: Action }
  | { readonly at: 'blows'; readonly lead: FighterId; readonly action: Action; readonly reaction: Reaction }
  | { readonly at: 'done'; readonly resting: readonly FighterId[] }

/** G8: only the distance within a pair of opponents exists. */
export interface Pair {
  readonly between: Between
  readonly distance: Rung
  /** G10: the weapons last named. They serve for the round, and are the default for the next. */
  readonly weapons: Both<string>
  /** G16 */
  readonly heldLead?: FighterId | undefined
  readonly phase: Phase
}

/** G18: a hit that waits for its damage. */
export interface Hit {
  readonly by: FighterId
  readonly on: FighterId
  readonly weapon: string
  readonly perfect: boolean
  readonly order: 'first' | 'second'
}

/** G27: the pairs that share a fighter. Their cards turn over together, and they keep one round count. */
export interface SubFight {
  readonly id: string
  readonly round: number
  /** A pair stays listed when one of it falls, so that the fallen can be seen, and raised again. */
  readonly pairs: readonly Pair[]
  readonly hits: readonly Hit[]
}

export interface Battle {
  readonly settings: Settings
  readonly fighters: Readonly<Record<FighterId, Fighter>>
  readonly subFights: Readonly<Record<string, SubFight>>
}

export function fighterIn(battle: Battle, id: FighterId): Fighter {
  const fighter = battle.fighters[id]
  if (!fighter) throw new Error(`No fighter ${id} in this battle`)
  return fighter
}

export function both<T, U>([first, second]: Both<T>, change: (one: T, index: 0 | 1) => U): Both<U> {
  return [change(first, 0), change(second, 1)]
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

export function isFighting(battle: Battle, pair: Pair): boolean {
  return !pair.between.some((id) => isOut(fighterIn(battle, id)))
}

export function fightingPairs(battle: Battle, subFight: SubFight): Pair[] {
  return subFight.pairs.filter((pair) => isFighting(battle, pair))
}

export function allPairs(battle: Battle): Pair[] {
  return Object.values(battle.subFights).flatMap((subFight) => subFight.pairs)
}

export function pairsOf(pairs: readonly Pair[], id: FighterId): Pair[] {
  return pairs.filter((pair) => pair.between.includes(id))
}

export function fightersOf(pairs: readonly Pair[]): FighterId[] {
  return [...new Set(pairs.flatMap((pair) => pair.between))]
}
