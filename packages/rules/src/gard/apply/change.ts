import type { FighterId } from '../../engine/side'
import { type Battle, type Between, fighterIn, isBetween, type Pair, type SubFight } from '../battle'
import type { Fighter } from '../fighter'
import { groundOf } from '../ground'

type Change<T> = (current: T) => Partial<T>

// Spelling a copy out gives every fighter, pair and sub-fight one shape, which makes all the rules several times faster.
type Whole<T> = { [Key in keyof Required<T>]: T[Key] }

function copyOfFighter(fighter: Fighter): Whole<Fighter> {
  const { id, sheet, guard, bodyPoints, fate, clock, lastFought, joining, post, dropped, partDamage, modifiers } =
    fighter
  const { ground, stepsSpent, conceded, shown } = fighter
  return {
    id,
    sheet,
    guard,
    bodyPoints,
    fate,
    clock,
    lastFought,
    joining,
    post,
    dropped,
    partDamage,
    modifiers,
    ground,
    stepsSpent,
    conceded,
    shown,
  }
}

function copyOfSubFight({ id, round, stage, pairs, shots, hits, wounds }: SubFight): Whole<SubFight> {
  return { id, round, stage, pairs, shots, hits, wounds }
}

export function changedPair(pair: Pair, change: Partial<Pair>): Pair {
  const { between, distance, weapons, heldLead, lastLead, arrived, phase } = pair
  const copy: Whole<Pair> = { between, distance, weapons, heldLead, lastLead, arrived, phase }
  return Object.assign(copy, change)
}

export function changeFighter(battle: Battle, id: FighterId, change: Change<Fighter>): Battle {
  const fighter = fighterIn(battle, id)
  const fighters = { ...battle.fighters }
  fighters[id] = Object.assign(copyOfFighter(fighter), change(fighter))
  return { settings: battle.settings, match: battle.match, fighters, subFights: battle.subFights }
}

export function changeSubFights(
  battle: Battle,
  which: (subFight: SubFight) => boolean,
  change: Change<SubFight>,
): Battle {
  const subFights = { ...battle.subFights }
  for (const id in subFights) {
    const subFight = subFights[id] as SubFight
    if (which(subFight)) subFights[id] = Object.assign(copyOfSubFight(subFight), change(subFight))
  }
  return { settings: battle.settings, match: battle.match, fighters: battle.fighters, subFights }
}

export function changePairs(battle: Battle, which: (pair: Pair) => boolean, change: Change<Pair>): Battle {
  return changeSubFights(
    battle,
    ({ pairs }) => pairs.some(which),
    ({ pairs }) => ({ pairs: pairs.map((pair) => (which(pair) ? changedPair(pair, change(pair)) : pair)) }),
  )
}

export function changePair(battle: Battle, between: Between, change: Change<Pair>): Battle {
  return changePairs(battle, (pair) => isBetween(pair, between), change)
}

export function changeSubFight(battle: Battle, id: string, change: Change<SubFight>): Battle {
  return changeSubFights(battle, (subFight) => subFight.id === id, change)
}

export function changeSubFightOf(battle: Battle, between: Between, change: Change<SubFight>): Battle {
  return changeSubFights(battle, ({ pairs }) => pairs.some((pair) => isBetween(pair, between)), change)
}

/** One with no pairs lasts only until its round's hits have landed. */
export function withoutEmptySubFights(battle: Battle): Battle {
  const kept = Object.entries(battle.subFights).filter(([, { pairs, stage }]) => pairs.length > 0 || stage !== 'cards')
  return { ...battle, subFights: Object.fromEntries(kept) }
}

/** G16: a held lead ends when the distance changes. */
export function movedTo(pair: Pair, distance: Pair['distance']): Partial<Pair> {
  return distance === pair.distance ? {} : { distance, heldLead: undefined }
}

export function gainGuard(battle: Battle, id: FighterId, gained: number): Battle {
  return changeFighter(battle, id, ({ guard }) => ({ guard: guard + gained }))
}

export function withStepsLeft(battle: Battle, id: FighterId, left: number): Battle {
  return changeFighter(battle, id, (fighter) => ({ stepsSpent: (groundOf(battle, fighter)?.full ?? left) - left }))
}

/** What lasted for the fighter's round is over. */
export function spendRound(battle: Battle, id: FighterId): Battle {
  return changeFighter(battle, id, (fighter) => ({ modifiers: lasting(fighter) }))
}

export function endRoundFor(battle: Battle, id: FighterId, round: number): Battle {
  return changeFighter(battle, id, (fighter) => ({ modifiers: lasting(fighter), clock: round, lastFought: round }))
}

function lasting({ modifiers }: Fighter): Fighter['modifiers'] {
  return modifiers?.filter(({ lasts }) => lasts !== 'round')
}
