import type { SettingsOf } from '../engine/settings'

export const SETTINGS = {
  miss: { options: ['house', 'book', 'never'], rule: 'H8', source: 'author' },
  shieldDamage: { options: ['full', 'book'], rule: 'H9', source: 'book' },
  initiative: { options: ['off', 'on'], rule: 'H2', source: 'book' },
} as const

export type Settings = SettingsOf<typeof SETTINGS>
