import { defaultsOf, type SettingsOf } from '../engine/settings'

/** G39 */
export const GROUNDS = ['open', 0, 1, 2, 3, 4, 5] as const
export type Ground = (typeof GROUNDS)[number]

const BEHIND = ['open', 'wall', 'drop'] as const

export const SETTINGS = {
  movement: { options: ['basic', 'extended'], rule: 'G11', also: 'G12', source: 'author' },
  time: { options: ['together', 'separate'], rule: 'G28', source: 'author' },
  outnumbered: { options: ['heroic', 'realistic'], rule: 'G26', source: 'author' },
  gear: { options: ['single', 'double'], rule: 'G22', source: 'author' },
  bodyParts: { options: ['off', 'on'], rule: 'G34', also: 'G35', source: 'ruling' },
  perfect: { options: ['natural', 'confirmed'], rule: 'G6', source: 'ruling' },
  injury: { options: ['body', 'any'], rule: 'G16', source: 'ruling' },
  ending: { options: ['fall', 'firstBlood'], rule: 'G37', source: 'ruling' },
  ring: { options: ['off', 'on'], rule: 'G38', source: 'ruling' },
  ground: { options: GROUNDS, rule: 'G39', source: 'ruling' },
  reads: { options: ['off', 'on'], rule: 'G40', source: 'ruling' },
  match: { options: ['off', 'on'], rule: 'G41', source: 'ruling' },
  behindHeroes: { options: BEHIND, rule: 'G46', source: 'ruling' },
  behindEnemies: { options: BEHIND, rule: 'G46', source: 'ruling' },
  narrow: { options: ['open', 1, 2, 3], rule: 'G47', source: 'ruling' },
  surprise: { options: ['none', 'heroes', 'enemies'], rule: 'G48', source: 'ruling' },
  morale: { options: ['none', 'first', 'quarter', 'half', 'most'], rule: 'G49', source: 'ruling' },
} as const

export type SettingName = keyof typeof SETTINGS
/** A fight that was stored before a setting existed lacks it, so the rules ask for an option and never for the default. */
export type Settings = SettingsOf<typeof SETTINGS>

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[]

/** Those that tell of one encounter, and not of how the table plays. */
export const OF_THE_PLACE = ['behindHeroes', 'behindEnemies', 'narrow', 'surprise', 'morale'] as const

export const DEFAULT_SETTINGS = defaultsOf(SETTINGS)

const FALL = {
  ending: 'fall',
  ring: 'off',
  movement: 'basic',
  perfect: 'natural',
  ground: 'open',
  reads: 'off',
} as const
const FIRST_BLOOD = { ...FALL, ending: 'firstBlood', ring: 'on' } as const

/** The terms of a duel. Each preset speaks of the same six settings, and leaves the others as they are. */
export const PRESETS = {
  fall: FALL,
  firstBlood: FIRST_BLOOD,
  holmgang: { ...FIRST_BLOOD, movement: 'extended', perfect: 'confirmed', ground: 1, reads: 'on' },
} as const satisfies Record<string, Partial<Settings>>

export type Preset = keyof typeof PRESETS
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[]

export function presetOf(settings: Settings): Preset | undefined {
  const names = Object.keys(FALL) as (keyof typeof FALL)[]
  return PRESET_NAMES.find((preset) => names.every((name) => settings[name] === PRESETS[preset][name]))
}
