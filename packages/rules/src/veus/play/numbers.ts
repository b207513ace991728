import type { FighterId } from '../../engine/side'
import { type Aim, type BlowKind, type Distance, isPart } from '../options'

/** V5 */
export const LONGER_WEAPON = 2
/** V10 */
export const TOO_WEAK = -1
/** V12 */
const NAMED_PART = 20
/** V13 */
export const STUNNED = 20

/** V7: what a blow adds to its damage, and to the difficulty of defending against it. */
export const BLOW_EFFECTS: Readonly<Record<BlowKind, { readonly damage: number; readonly defence: number }>> = {
  normal: { damage: 0, defence: 0 },
  powerful: { damage: 2, defence: -5 },
  quick: { damage: -2, defence: 5 },
}

/** V12: high or low is free. */
export function aimDifficulty(aim: Aim): number {
  return isPart(aim) ? NAMED_PART : 0
}

/** A foe, met with a weapon at a range. */
export interface Meeting {
  readonly foe: FighterId
  readonly weapon: string
  readonly distance: Distance
}

/** Where a choice keeps what a roll would need, before any aiming or kind of blow. */
export function needsKey(roll: 'attack' | 'defence', { foe, weapon, distance }: Meeting): string {
  return `${roll} ${distance} ${foe} ${weapon}`
}
