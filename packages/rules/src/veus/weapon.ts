import { onceEach } from '../engine/data/memo'
import { handsOf } from './body'
import { type Area, type Distance, UNARMED } from './choices'
import type { Sheet, Weapon } from './sheet'

/** V2: offence and defence, as in `15/10`. */
export const VALUES = /^([+-]?\d\d?)\s*\/\s*([+-]?\d\d?)$/
export const NO_VALUES = '0/0'

export interface Values {
  readonly offence: number
  readonly defence: number
}

/** V2: offence is the left number. */
export function valuesAt(weapon: Pick<Weapon, Distance>, distance: Distance): Values {
  const [, offence, defence] = VALUES.exec(weapon[distance]) ?? []
  // Adding 0 takes the sign from a typed -0, which JSON would not keep.
  return { offence: Number(offence) + 0, defence: Number(defence) + 0 }
}

/** V2, V8: the unarmed have 0/0, their own skill and their own damage. */
function bareHands({ unarmed: { skill, damage } }: Sheet): Weapon {
  return { name: UNARMED, skill, damage, long: NO_VALUES, short: NO_VALUES }
}

/** All that a fighter can fight with, by name. V11: a weapon needs a hand that works, or two. */
export const weaponsOf = onceEach((sheet: Sheet): readonly [Weapon, ...Weapon[]] => {
  const held = sheet.weapons.filter(({ twoHanded }) => handsOf(sheet) >= (twoHanded ? 2 : 1))
  const all = [...held, bareHands(sheet)]
  return all.filter((weapon) => all.find(({ name }) => name === weapon.name) === weapon) as [Weapon, ...Weapon[]]
})

/** The one that they last attacked with, while they can hold it. It is also what they defend with. */
export function inHand({ sheet, weapon }: { readonly sheet: Sheet; readonly weapon?: string | undefined }): Weapon {
  const weapons = weaponsOf(sheet)
  return weapons.find(({ name }) => name === weapon) ?? weapons[0]
}

/** V9: a blow with knuckledusters is still a punch. */
export function isPunch({ name, adds }: Weapon): boolean {
  return name === UNARMED || !!adds
}

/** V12 */
export function usualAim(weapon: Weapon): Area {
  return isPunch(weapon) ? 'high' : 'any'
}

/** V10: 6 to 15 under the requirement drops one die, 16 to 25 two, and so on. */
export function diceDropped(
  { strength }: Pick<Sheet, 'strength'>,
  { strength: needed = 0 }: Pick<Weapon, 'strength'>,
): number {
  return Math.max(0, Math.ceil((needed - strength - 5) / 10))
}
