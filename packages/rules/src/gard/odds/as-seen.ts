import { chanceOfFace } from '../../engine/odds'
import type { Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { type Battle, isBetween, type Pair, type SubFight, subFightWith } from '../battle/battle'
import type { Fighter } from '../battle/fighter'
import type { Matchup } from '../round/matchup'
import { succeeds } from '../round/rolls'
import { GROUNDS } from '../settings'
import { PARTS } from '../sheet/body'
import type { BattleView, FighterView, SubFightView } from '../views/view'

/** A battle that the rules can be asked about, made of nothing but what a viewer sees. */
export function battleAsSeen({ settings, fighters, subFights }: BattleView): Battle {
  return {
    settings,
    fighters: Object.fromEntries(Object.values(fighters).map((one) => [one.id, fighterAsSeen(one)])),
    subFights: Object.fromEntries(Object.values(subFights).map((one) => [one.id, subFightAsSeen(one)])),
  }
}

function fighterAsSeen(seen: FighterView): Fighter {
  const { id, status, guard, bodyPoints, lostWeapons, ground, known, free, busy } = seen
  const parts = known?.parts
  return {
    id,
    sheet: known?.sheet ?? outlineOf(seen),
    guard: guard.now,
    bodyPoints: bodyPoints.now,
    fate: status === 'standing' ? undefined : status,
    clock: 0,
    post: free?.post,
    dropped: known ? known.dropped : lostWeapons?.map(({ name }) => name),
    ground: GROUNDS.find((steps) => steps === ground?.full) ?? 'open',
    stepsSpent: ground && ground.full - ground.now,
    modifiers: known?.modifiers,
    used: known?.used,
    busy,
    partDamage: parts && Object.fromEntries(PARTS.map((part) => [part, parts[part].full - parts[part].now])),
  }
}

/** A veiled fighter has a size and weapons of some length. No figure that rests on the rest may be shown. */
function outlineOf({ name, side, size, weapons, lostWeapons = [] }: FighterView): Fighter['sheet'] {
  const held = [...weapons, ...lostWeapons].map(
    ({ name, length }) => ({ name, length, skill: 'brawling', damage: '0' }) as const,
  )
  return { name, side, size, weapons: held, agility: 0, intelligence: 0, bodyPoints: 1, armour: 0, skills: {} }
}

function subFightAsSeen({ id, round, pairs }: SubFightView): SubFight {
  const atRest = pairs.map(
    ({ between, distance, weapons, heldLead }): Pair => ({
      between,
      distance,
      weapons,
      heldLead,
      phase: { at: 'cards' },
    }),
  )
  return { id, round, stage: 'cards', pairs: atRest, shots: [], hits: [], wounds: [] }
}

/** The matchup of two fighters, in which the first may name another weapon. */
export function matchupAsSeen(
  view: BattleView,
  self: FighterId,
  other: FighterId,
  weapon?: string,
): Matchup | undefined {
  const battle = battleAsSeen(view)
  const subFight = subFightWith(battle, self)
  const pair = subFight?.pairs.find((each) => isBetween(each, [self, other]))
  if (!subFight || !pair) return undefined
  const weapons = weapon ? pair.weapons.with(pair.between.indexOf(self), weapon) : pair.weapons
  return { battle, subFight, pair: { ...pair, weapons: weapons as Pair['weapons'] } }
}

export function areKnown({ fighters }: BattleView, ...ids: readonly FighterId[]): boolean {
  return ids.every((id) => fighters[id]?.known)
}

/** The chance that a fighter's own d20 in a decision succeeds, if they roll one. */
export function ownChance({ questions }: Decision<unknown>, id: FighterId): number | undefined {
  const [value] = Object.values(questions.find(({ fighter }) => fighter === id)?.needs ?? {})
  return value === undefined ? undefined : chanceToSucceed(value)
}

/** G6 */
export function chanceToSucceed(value: number): number {
  return chanceOfFace(20, (face) => succeeds(face, value))
}
