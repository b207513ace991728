import type { Fighter } from '../battle/fighter'

/** What a modifier can count on: every d20, or one kind of roll. */
export const SCOPES = ['all', 'attack', 'defence', 'combatExperience'] as const
export type Scope = (typeof SCOPES)[number]

export const DURATIONS = ['round', 'fight'] as const

export const MODIFIER_NAMES = [
  'counter',
  'outnumbered',
  'fury',
  'precision',
  'missileParry',
  'hiddenAttack',
  'leadership',
  'gm',
  'ability',
] as const
export type ModifierName = (typeof MODIFIER_NAMES)[number]

/** The terms of one roll. */
export type Modifiers = Readonly<Partial<Record<ModifierName, number>>>

/** One that a fighter carries, from the GM, a leader or an ability. */
export type Modifier = NonNullable<Fighter['modifiers']>[number]

export const MOST_MODIFIERS = 20

/** G26 */
export const OUTNUMBERED_PENALTY = -2
