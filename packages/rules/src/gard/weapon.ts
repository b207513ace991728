import type { WeaponSkill } from './skills'

/** G4. Only bare hands and their like have length Body. */
export const LENGTHS = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear'] as const
export type Length = (typeof LENGTHS)[number]

export interface Weapon {
  readonly name: string
  readonly length: Length
  readonly skill: WeaponSkill
  readonly damage: string
  readonly price?: number | undefined
}

export const BARE_HANDS: Weapon = { name: 'Bare hands', length: 'body', skill: 'brawling', damage: '1d3' }

/** Knuckledusters can have a shield's length, but they are brawled with. */
export function isShield({ length, skill }: Pick<Weapon, 'length' | 'skill'>): boolean {
  return length === 'shield' && skill !== 'brawling'
}

/** G10: with a shield, both hands use One-handed and shield. */
export function skillFor(weapon: Weapon, carried: readonly Weapon[]): WeaponSkill {
  return carried.some(isShield) ? 'oneHandedAndShield' : weapon.skill
}
