import type { DuellistPick } from '@holmgang/protocol'
import type { Language } from '@holmgang/rules/engine'
import { create } from 'zustand'
import { store, stored } from './storage'

export const THEMES = ['dark', 'light', 'device'] as const

interface Preferences {
  /** Left out, it follows the browser. */
  readonly language?: Language
  readonly theme: (typeof THEMES)[number]
  readonly confirmCard: boolean
  /** Single keys get in the way of speech input, so they can be switched off. */
  readonly keys: boolean
  readonly sound: 'usual' | 'muted' | 'everywhere'
  /** A practice duel teaches, leaving out the topics that have been learned. */
  readonly lesson: boolean
  readonly learned: readonly string[]
  /** The duellist and the name that were last picked for a match. */
  readonly pick?: DuellistPick
}

export const usePreferences = create<Preferences>(() => ({
  theme: 'dark',
  confirmCard: false,
  keys: true,
  sound: 'usual',
  lesson: true,
  learned: [],
  ...stored<Partial<Preferences>>('preferences'),
}))

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change)
  store('preferences', usePreferences.getState())
  showTheme()
}

function showTheme(): void {
  document.documentElement.dataset.theme = usePreferences.getState().theme
}

showTheme()
