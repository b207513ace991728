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

const LIGHT = '1d10!'
const MEDIUM = '1d10!>=9'
const HEAVY = '1d10!>=8'

/** G4: sample gear. It is ours, prices in silver included, and a sheet may change any of it. */
export const WEAPONS = {
  bareHands: BARE_HANDS,
  shield: { name: 'Shield', length: 'shield', skill: 'oneHandedAndShield', damage: '1d4', price: 40 },
  dagger: { name: 'Dagger', length: 'dagger', skill: 'oneHanded', damage: LIGHT, price: 20 },
  seax: { name: 'Seax', length: 'dagger', skill: 'oneHanded', damage: LIGHT, price: 30 },
  handAxe: { name: 'Hand axe', length: 'sword', skill: 'oneHanded', damage: LIGHT, price: 35 },
  broadsword: { name: 'Broadsword', length: 'sword', skill: 'oneHanded', damage: MEDIUM, price: 150 },
  staff: { name: 'Staff', length: 'pole', skill: 'polearms', damage: LIGHT, price: 5 },
  longAxe: { name: 'Long axe', length: 'pole', skill: 'polearms', damage: HEAVY, price: 120 },
  greatsword: { name: 'Greatsword', length: 'pole', skill: 'polearms', damage: HEAVY, price: 300 },
  spear: { name: 'Spear', length: 'spear', skill: 'polearms', damage: MEDIUM, price: 45 },
  mace: { name: 'Mace', length: 'sword', skill: 'oneHanded', damage: MEDIUM, bodyDamage: LIGHT, price: 60 },
  thrownDagger: { name: 'Dagger (thrown)', length: 'ranged', skill: 'thrown', damage: LIGHT, price: 20 },
  sling: { name: 'Sling', length: 'ranged', skill: 'sling', damage: LIGHT, price: 2 },
  bow: { name: 'Bow', length: 'ranged', skill: 'archery', damage: LIGHT, bodyDamage: MEDIUM, price: 90 },
  crossbow: { name: 'Crossbow', length: 'ranged', skill: 'crossbow', damage: MEDIUM, bodyDamage: HEAVY, price: 200 },
  spell: { name: 'Spell', length: 'ranged', skill: 'spell', value: 12, damage: MEDIUM },
  claw: { name: 'Claw', length: 'claw', skill: 'brawling', damage: LIGHT },
  bite: { name: 'Bite', length: 'bite', skill: 'brawling', damage: MEDIUM },
  tail: { name: 'Tail', length: 'tail', skill: 'brawling', damage: LIGHT },
} as const satisfies Record<string, Weapon>
export type GearId = keyof typeof WEAPONS

export const ARMOURS = { none: 0, leather: 2, hardenedLeather: 3, mail: 5, plate: 10 } as const

const GEAR_BY_NAME = new Map(Object.entries(WEAPONS).map(([id, { name }]) => [name, id as GearId]))

/** Sample gear is known by its name, so that screens can translate it and draw it. */
export function gearNamed(name: string): GearId | undefined {
  return GEAR_BY_NAME.get(name)
}
