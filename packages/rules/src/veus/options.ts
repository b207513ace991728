import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  range: { options: ['gm', 'cards'], rule: 'V4', source: 'ruling' },
  stun: { options: ['gm', 'automatic'], rule: 'V13', source: 'ruling' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>

/** V2 */
export const DISTANCES = ['long', 'short'] as const
export type Distance = (typeof DISTANCES)[number]

/** V4 */
export const CARDS = ['advance', 'hold', 'retreat'] as const
export type Card = (typeof CARDS)[number]

/** V7 */
export const BLOWS = ['normal', 'powerful', 'quick'] as const
export type BlowKind = (typeof BLOWS)[number]

/** V8 */
export const ARTS = ['brawling', 'martialArts'] as const

/** The option of `weapon` that is none. */
export const UNARMED = 'unarmed'

/** V11: in the order that a location table runs. */
export const PARTS = [
  'head',
  'chest',
  'stomach',
  'rightArm',
  'leftArm',
  'rightHand',
  'leftHand',
  'rightLeg',
  'leftLeg',
] as const
export type Part = (typeof PARTS)[number]

/** V11, V12: each has a location table. */
export const AREAS = ['any', 'high', 'low'] as const
export type Area = (typeof AREAS)[number]

export const AIMS = [...AREAS, ...PARTS] as const
export type Aim = Area | Part

export function isPart(aim: string): aim is Part {
  return PARTS.some((part) => part === aim)
}

export const ORDERS = { card: CARDS, blow: BLOWS, aim: [...AREAS, 'head', 'chest', 'stomach'] } as const

export const STYLES = ['steady', 'cunning', 'random'] as const

export const RANGES = {
  /** V1: a skill has no ceiling, so this is only the most that a field takes. */
  skill: [0, 999],
  attribute: [0, 999],
  value: [-99, 99],
  initiative: [-20, 20],
  points: [1, 999],
  wounds: [0, 999],
  share: [0, 100],
} as const

export const MOST_WEAPONS = 6
/** Of offence and defence as they are typed, spaces and all. */
export const LONGEST_VALUES = 20
