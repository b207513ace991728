import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  several: { options: ['highest', 'average'], rule: 'T3', source: 'ruling' },
  deathRoll: { options: ['always', 'offered'], rule: 'T8', source: 'ruling' },
  approval: { options: ['anyone', 'heroes'], rule: 'T9', source: 'ruling' },
  mercy: { options: ['out', 'stays'], rule: 'T10', source: 'ruling' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>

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

/** T1: the score of an ordinary one of each calling. */
export const CALLINGS = { wizard: 4, thief: 5, priest: 6, druid: 7, paladin: 8, fighter: 9 } as const
export const BUILDS = { weak: -1, ordinary: 0, strong: 1 } as const

/** T1: those whose score goes by no calling. */
export const HELPLESS = { smallChild: 1, child: 2 } as const

export function suggestedScore(calling: keyof typeof CALLINGS, build: keyof typeof BUILDS): number {
  return CALLINGS[calling] + BUILDS[build]
}

export const SCORE_RANGE = [1, 10] as const

export const MOST_EXTRAS = 20
export const LONGEST_REASONS = 2000
export const LONGEST_TELLING = 10_000

export const MOST_HARMS = 20
export const LONGEST_HARM = 200
/** How many of one fighter's posts may hold harm that the GM has yet to look at. */
export const MOST_WAITING = 10

/** Older posts are left to the log, so that a fight of months costs no more than one of days. */
export const KEPT_POSTS = 40
