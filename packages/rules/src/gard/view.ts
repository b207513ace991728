import type { FighterId, Side } from '../engine/side'
import { type Battle, type Between, type Both, fightingPairs, type Pair, type SubFight } from './battle'
import type { Action } from './choices'
import type { GardEvent } from './events'
import { type Fighter, fullGuard, isOut, weaponsOf } from './fighter'
import type { Rung } from './ladder'
import type { Settings } from './settings'
import { skillValue } from './skills'
import { isShield, type Length, skillFor } from './weapon'

export interface Bar {
  readonly now: number
  readonly full: number
}

export interface WeaponView {
  readonly name: string
  readonly length: Length
  readonly shield: boolean
  readonly damage: string
  /** What its attacks and defences must roll at or under. */
  readonly value: number
}

export interface FighterView {
  readonly id: FighterId
  readonly name: string
  readonly side: Side
  readonly guard: Bar
  readonly bodyPoints: Bar
  readonly armour: number
  readonly combatExperience: number
  readonly weapons: readonly WeaponView[]
  readonly status: 'standing' | 'out' | 'dead'
}

export interface PairView {
  readonly between: Between
  readonly distance: Rung
  readonly weapons: Both<string>
  /** Who attacks in the round that is being played. */
  readonly lead?: FighterId | undefined
  readonly heldLead?: FighterId | undefined
  readonly action?: Action | undefined
}

export interface SubFightView {
  readonly id: string
  readonly round: number
  readonly pairs: readonly PairView[]
}

export interface BattleView {
  readonly settings: Settings
  readonly fighters: Readonly<Record<FighterId, FighterView>>
  readonly subFights: Readonly<Record<string, SubFightView>>
}

export function view(battle: Battle): BattleView {
  return {
    settings: battle.settings,
    fighters: byId(Object.values(battle.fighters).map(viewFighter)),
    subFights: byId(Object.values(battle.subFights).map((subFight) => viewSubFight(battle, subFight))),
  }
}

export function isTold(event: GardEvent): boolean {
  if (event.type === 'rested' || event.type === 'refilled') return event.guard > 0
  return event.type !== 'roundEnded'
}

function viewFighter(fighter: Fighter): FighterView {
  const { sheet } = fighter
  const carried = weaponsOf(fighter)
  const fallen = fighter.dead ? 'dead' : 'out'
  return {
    id: fighter.id,
    name: sheet.name,
    side: sheet.side,
    guard: { now: fighter.guard, full: fullGuard(sheet) },
    bodyPoints: { now: fighter.bodyPoints, full: sheet.bodyPoints },
    armour: sheet.armour,
    combatExperience: skillValue(sheet, 'combatExperience'),
    weapons: carried.map((weapon) => ({
      name: weapon.name,
      length: weapon.length,
      shield: isShield(weapon),
      damage: weapon.damage,
      value: skillValue(sheet, skillFor(weapon, carried)),
    })),
    status: isOut(fighter) ? fallen : 'standing',
  }
}

function viewSubFight(battle: Battle, subFight: SubFight): SubFightView {
  // A finished sub-fight shows the round that ended it, not the one that will never be played.
  const finished = fightingPairs(battle, subFight).length === 0
  const round = finished ? Math.max(1, subFight.round - 1) : subFight.round
  return { id: subFight.id, round, pairs: subFight.pairs.map(viewPair) }
}

function viewPair({ between, distance, weapons, heldLead, phase }: Pair): PairView {
  const lead = 'lead' in phase ? phase.lead : undefined
  return { between, distance, weapons, heldLead, lead, action: 'action' in phase ? phase.action : undefined }
}

function byId<T extends { readonly id: string }>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item) => [item.id, item]))
}
