/** T4: how well a fighter knows the weapon in their hand. */
export const SKILLS = ['specialised', 'proficient', 'ordinary', 'poor'] as const
export type Skill = (typeof SKILLS)[number]

/** T4: the checklist. A shot from `afar` adds nothing, but changes what a bad roll means (T8). */
export const CIRCUMSTANCES = ['asleep', 'agony', 'behind', 'engaged', 'afar'] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]

/** T7: what some bands leave to the player. T9 lets them swap any of it for something `other`. */
export const OUTCOMES = ['hurt', 'trouble', 'neither', 'both', 'light', 'driven', 'trade', 'grave', 'broken'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** T7: what the d6 can say. */
export const DOOMS = ['dead', 'worse', 'spared'] as const
export type Doom = (typeof DOOMS)[number]

/** T8: what a player who is offered the d6 does with it. */
export const RISKS = ['take', 'decline'] as const
export type Risk = (typeof RISKS)[number]

/** T9: where a lasting harm stands. */
export const VERDICTS = ['waiting', 'written', 'refused'] as const

export const STYLES = ['steady', 'bold', 'random'] as const
