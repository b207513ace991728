import type { WeaponView } from '@holmgang/rules/gard'
import { isInHand, USUAL_SHAPES } from '@holmgang/rules/gard'
import type { HeldWeapon, Kit } from '../../contract/kit'
import { LUNGE } from '../../stage/layout'
import type { Duellist } from './scene'
import { GAPS } from './stage/reach'

/** A weapon is drawn so that a lunge from its own rung just lands. */
function held({ name, length }: WeaponView): HeldWeapon {
  return {
    name,
    shape: USUAL_SHAPES[length],
    length: length !== 'ranged' && isInHand(length) ? GAPS[length] - LUNGE : undefined,
  }
}

export function kitOf({ id, weapon, weapons }: Pick<Duellist, 'id' | 'weapon' | 'weapons'>): Kit {
  const inHand = weapon.shield ? weapons.find(({ shield }) => !shield) : weapon
  return {
    wearer: id,
    weapon: inHand ? held(inHand) : {},
    shield: weapons.some(({ shield }) => shield),
    leadsWithShield: weapon.shield,
  }
}
