import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  miss: { options: ['house', 'book', 'never'], rule: 'H8', source: 'author' },
  shieldDamage: { options: ['full', 'book'], rule: 'H9', source: 'book' },
  initiative: { options: ['off', 'on'], rule: 'H2', source: 'book' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>

/** H6 */
export const SHIELD_SIZES = ['small', 'medium', 'large'] as const
export type ShieldSize = (typeof SHIELD_SIZES)[number]

/** H1: what a fighter does when the clock has stopped. The last two are for one who has broken off. */
export const ACTIONS = ['go-on', 'break-off', 'back-in', 'stay-out'] as const
export type Action = (typeof ACTIONS)[number]

/** H7, H8: where a blow lands, if it does. */
export const HITS = ['body', 'shield'] as const

/** H2, H3: what decides the second of the first blow on a foe. One who is `late` cannot act at the contact. */
export const OPENINGS = ['longer', 'equal', 'shorter', 'unopposed', 'count', 'late'] as const
export type Opening = (typeof OPENINGS)[number]

export const STYLES = ['steady', 'random'] as const

export const RANGES = {
  hitPoints: [1, 999],
  wound: [1, 9999],
  bonus: [-50, 99],
  reduction: [0, 99],
  reach: [0, 99],
  speed: [1, 99],
  /** How long an action may take, and how far ahead a stop or a blow may be set. */
  seconds: [1, 600],
} as const

export const MOST_WEAPONS = 8
/** As many as a roster has numbered columns for. */
export const MOST_WOUNDS = 99

/** H10: a score, and perhaps its hundredths. */
export const STRENGTH = /^\d{1,2}(\/\d{1,2})?$/
