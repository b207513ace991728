import type { Rung } from '@holmgang/rules/gard/ladder'
import type { WeaponView } from '@holmgang/rules/gard/view'
import { LUNGE } from '../../../stage/gestures'
import { type Arm, type Kit, shapeOf } from '../../../stage/kit'
import type { Duellist } from '../scene'

/** How far apart two figures stand at each rung, in stage units. */
export const GAPS: Readonly<Record<Rung, number>> = {
  body: 62,
  shield: 94,
  dagger: 130,
  sword: 180,
  pole: 238,
  spear: 300,
  free: 372,
}

/** A weapon is drawn so that a lunge from its own rung just lands. */
function armOf({ name, length }: WeaponView): Arm | undefined {
  if (GAPS[length] <= LUNGE) return undefined
  const usual = length === 'spear' ? 'spear' : length === 'pole' ? 'axe' : 'blade'
  return { shape: shapeOf(name) ?? usual, length: GAPS[length] - LUNGE }
}

export function kitOf({ weapon, weapons }: Duellist): Kit {
  const inHand = weapon.shield ? weapons.find(({ shield }) => !shield) : weapon
  return { arm: inHand && armOf(inHand), shield: weapons.some(({ shield }) => shield), leadsWithShield: weapon.shield }
}
