import type { FighterView } from '@holmgang/rules/hackmaster/view'
import type { Kit } from '../../figures/kit'

/** H2: a weapon is drawn to its reach, as far as the stage has room. */
export function lengthOf(reach = 0): number {
  return 40 + 15 * Math.min(reach, 8)
}

export function kitOf({ id, weapon, reach, shielded }: FighterView): Kit {
  return { wearer: id, weapon: { name: weapon, length: lengthOf(reach) }, shield: shielded }
}
