import type { BattleView, PairView, Rung } from '@holmgang/rules/gard'
import { ladderOf } from '../scene'

/** How far apart two figures stand at each rung, in stage units. */
export const GAPS: Readonly<Record<Rung, number>> = {
  body: 62,
  shield: 94,
  dagger: 130,
  sword: 180,
  pole: 238,
  spear: 300,
  claw: 318,
  bite: 336,
  tail: 352,
  free: 372,
}

export function gapOf(scene: BattleView, pair: PairView): number {
  return GAPS[ladderOf(scene, pair).length > 0 ? pair.distance : 'pole']
}
