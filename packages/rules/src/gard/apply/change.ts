import type { FighterId } from '../../engine/side'
import { type Battle, type Between, fighterIn, isBetween, type Pair, type Phase, type SubFight } from '../battle/battle'
import type { Fighter } from '../battle/fighter'
import { groundOf } from '../round/ground'

type Change<T> = (current: T) => Partial<T>

// Spelling a copy out gives every fighter, pair and sub-fight one shape, which makes all the rules several times faster.
export type Whole<T> = { -readonly [Key in keyof Required<T>]: T[Key] }

function copyOfFighter(fighter: Fighter): Whole<Fighter> {
  const { id, sheet, guard, bodyPoints, fate, clock, lastFought, joining, post, dropped, partDamage } = fighter
  const { modifiers, ground, stepsSpent, conceded, shown, used, busy, steadfast } = fighter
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
    used,
    busy,
    steadfast,
  }
}

function withPairs({ id, round, stage, shots, uses, hits, wounds }: SubFight, pairs: readonly Pair[]): Whole<SubFight> {
  return { id, round, stage, pairs, shots, uses, hits, wounds }
}

export function inPhase({ between, distance, weapons, heldLead, lastLead, arrived }: Pair, phase: Phase): Whole<Pair> {
  return { between, distance, weapons, heldLead, lastLead, arrived, phase }
}

export function changedPair(pair: Pair, change: Partial<Pair>): Pair {
  return Object.assign(inPhase(pair, pair.phase), change)
}

export function changeFighter(battle: Battle, id: FighterId, change: Change<Fighter>): Battle {
  const fighter = fighterIn(battle, id)
  return withFighter(battle, Object.assign(copyOfFighter(fighter), change(fighter)))
}

function withFighter(battle: Battle, fighter: Fighter): Battle {
  const fighters = { ...battle.fighters }
  fighters[fighter.id] = fighter
  return { settings: battle.settings, match: battle.match, fighters, subFights: battle.subFights }
}

function withSubFight({ settings, match, fighters, subFights: old }: Battle, subFight: SubFight): Battle {
  const subFights: Record<string, SubFight> = {}
  for (const id in old) subFights[id] = id === subFight.id ? subFight : (old[id] as SubFight)
  return { settings, match, fighters, subFights }
}

export function changeSubFights(battle: Battle, which: (each: SubFight) => boolean, change: Change<SubFight>): Battle {
  let changed = battle
  const { subFights } = battle
  for (const id in subFights) if (which(subFights[id] as SubFight)) changed = changeSubFight(changed, id, change)
  return changed
}

export function changePairs(battle: Battle, which: (pair: Pair) => boolean, change: Change<Pair>): Battle {
  return changeSubFights(
    battle,
    ({ pairs }) => pairs.some(which),
    ({ pairs }) => ({ pairs: pairs.map((pair) => (which(pair) ? changedPair(pair, change(pair)) : pair)) }),
  )
}

/** Most events of a round come through here, so `edit` writes to the pair's new copy, and nothing is merged. */
export function editPair(battle: Battle, between: Between, edit: (copy: Whole<Pair>) => void): Battle {
  for (const id in battle.subFights) {
    const subFight = battle.subFights[id] as SubFight
    for (const pair of subFight.pairs) {
      if (!isBetween(pair, between)) continue
      const copy = inPhase(pair, pair.phase)
      edit(copy)
      const pairs = subFight.pairs.length === 1 ? [copy] : subFight.pairs.with(subFight.pairs.indexOf(pair), copy)
      return withSubFight(battle, withPairs(subFight, pairs))
    }
  }
  return battle
}

export function changeSubFight(battle: Battle, id: string, change: Change<SubFight>): Battle {
  const subFight = battle.subFights[id]
  return subFight ? withSubFight(battle, Object.assign(withPairs(subFight, subFight.pairs), change(subFight))) : battle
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
export function leadHeldAt(pair: Pair, distance: Pair['distance']): Pair['heldLead'] {
  return distance === pair.distance ? pair.heldLead : undefined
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
  const fighter = copyOfFighter(fighterIn(battle, id))
  fighter.modifiers = lasting(fighter)
  fighter.busy = undefined
  fighter.clock = round
  fighter.lastFought = round
  return withFighter(battle, fighter)
}

function lasting({ modifiers }: Fighter): Fighter['modifiers'] {
  return modifiers?.flatMap((modifier) => {
    const { lasts, rounds = 1 } = modifier
    return lasts !== 'round' ? modifier : rounds > 1 ? { ...modifier, rounds: rounds - 1 } : []
  })
}
