import type * as z from 'zod/mini'
import type { weaponSchema } from './sheet'

/** G32 */
export type NaturalLength = 'claw' | 'bite' | 'tail'

/** G4, G30, G32. Only bare hands and their like have length Body. */
export const LENGTHS = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear', 'ranged', 'claw', 'bite', 'tail'] as const
export type Length = (typeof LENGTHS)[number]

export type Weapon = Readonly<z.output<typeof weaponSchema>>

export const BARE_HANDS: Weapon = { name: 'Bare hands', length: 'body', skill: 'brawling', damage: '1d3' }

/** The word must end there, since a "Shieldbreaker" or a "Shield-length knife" is no shield. */
const SHIELD_NAME = /(shield|buckler|targe|sköld(en)?|bucklare|skjold)(?![\p{L}-])/iu

/** G10: a length is only a length. A shield also uses the shield's skill, or is named as one. */
export function isShield({ name, length, skill }: Pick<Weapon, 'name' | 'length' | 'skill'>): boolean {
  return length === 'shield' && (skill === 'oneHandedAndShield' || SHIELD_NAME.test(name.normalize()))
}

export function isRanged({ length }: Pick<Weapon, 'length'>): boolean {
  return length === 'ranged'
}

export function isNatural(length: Length): length is NaturalLength {
  return length === 'claw' || length === 'bite' || length === 'tail'
}

export function isInHand(length: Length): boolean {
  return length !== 'ranged' && !isNatural(length)
}

/** G10: with a shield, both hands use One-handed and shield. What is thrown, cast or grown keeps its own skill. */
export function skillFor(weapon: Weapon, carried: readonly Weapon[]): Weapon['skill'] {
  return isInHand(weapon.length) && carried.some(isShield) ? 'oneHandedAndShield' : weapon.skill
}
