import { UNARMED } from '@holmgang/rules/veus/choices'
import type { FighterView } from '@holmgang/rules/veus/view'
import { armNamed, type Kit } from '../../figures/kit'

/** A sheet says nothing of looks, so a weapon is guessed from its name. */
export function kitOf({ weapon }: FighterView): Kit {
  if (weapon === UNARMED || /knuckle|knog/i.test(weapon)) return { shield: false }
  return { shield: false, arm: /pipe|rör/i.test(weapon) ? { shape: 'staff', length: 80 } : armNamed(weapon) }
}
