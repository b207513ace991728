import type * as z from 'zod/mini'
import type { abilitySchema, Sheet } from './sheet'

/** G42: whom an ability can be used on. The last two take in everyone on that side of a sub-fight. */
export const REACHES = ['self', 'ally', 'enemy', 'allies', 'enemies'] as const

/** G44: `heal` gives back body points, and `guard` Guard. */
export const EFFECTS = ['damage', 'heal', 'guard', 'modifier'] as const

export function barHealedBy(effect: Ability['effect']): 'guard' | 'bodyPoints' {
  return effect === 'guard' ? 'guard' : 'bodyPoints'
}

export const RETURNS = ['rest', 'never'] as const

export type Ability = Readonly<z.output<typeof abilitySchema>>

/** Samples of our own. A sheet may change any of it. */
export const ABILITIES = {
  fireball: { name: 'Fireball', reach: 'enemies', roll: 13, effect: 'damage', dice: '3d6', uses: 3, returns: 'rest' },
  potion: { name: 'Healing potion', reach: 'ally', effect: 'heal', dice: '2d6+2', uses: 2, returns: 'never' },
  secondWind: { name: 'Second wind', reach: 'self', effect: 'guard', dice: '2d6', uses: 1, returns: 'rest' },
  prayer: {
    name: 'Prayer',
    reach: 'allies',
    roll: 14,
    effect: 'modifier',
    value: 2,
    on: 'all',
    rounds: 3,
    uses: 2,
    returns: 'rest',
  },
  curse: { name: 'Curse', reach: 'enemy', roll: 12, effect: 'modifier', value: -3, on: 'all', rounds: 2 },
  breath: { name: 'Fire breath', reach: 'enemies', effect: 'damage', dice: '2d10!', uses: 2, returns: 'rest' },
} as const satisfies Record<string, Ability>
export type AbilityId = keyof typeof ABILITIES

const IDS_BY_NAME = new Map(Object.entries(ABILITIES).map(([id, { name }]) => [name as string, id as AbilityId]))

/** A sample is known by its name, so that screens can translate it. */
export function abilityNamed(name: string): AbilityId | undefined {
  return IDS_BY_NAME.get(name)
}

/** G45: `used` are the names of those that have been used in this fight, once for each time. */
export function usesLeft({ name, uses, spent = 0 }: Ability, used: readonly string[] = []): number {
  return uses === undefined ? Infinity : Math.max(0, uses - spent - used.filter((each) => each === name).length)
}

/** The same sheet, with each ability's spent uses counted anew. */
export function withSpent(sheet: Sheet, spentOf: (ability: Ability) => number): Sheet {
  const counted = ({ spent: _, ...ability }: Ability, spent: number) => (spent > 0 ? { ...ability, spent } : ability)
  return sheet.abilities ? { ...sheet, abilities: sheet.abilities.map((each) => counted(each, spentOf(each))) } : sheet
}

/** G45: the uses of a fight are written on the sheet. One that has no limit keeps no count. */
export function afterUsing(sheet: Sheet, used: readonly string[] | undefined): Sheet {
  return withSpent(sheet, (ability) => (ability.uses === undefined ? 0 : ability.uses - usesLeft(ability, used)))
}
