import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  several: { options: ['highest', 'average'], rule: 'T3', source: 'ruling' },
  deathRoll: { options: ['always', 'offered'], rule: 'T8', source: 'ruling' },
  approval: { options: ['anyone', 'heroes'], rule: 'T9', source: 'ruling' },
  mercy: { options: ['out', 'stays'], rule: 'T10', source: 'ruling' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>
