import { type ComponentType, lazy } from 'react'
import { whenReachable } from '../browser/reachable'
import english, { type Words } from './english'
import type { MenuWords } from './english-menus'
import { listed, phrasebook } from './language'
import swedish from './swedish'

export const {
  t,
  loadPlayWords: loadAppWords,
  loadMenuWords,
} = phrasebook<Words, MenuWords>(
  'app',
  // No page is drawn without these, and the other language weighs less than a round trip would.
  { en: async () => ({ default: english }), sv: async () => ({ default: swedish }) },
  { en: () => import('./english-menus'), sv: () => import('./swedish-menus') },
)

/** With more names than `most`, the last place counts those that are left out. `total` counts any not in `names` too. */
export function listedUpTo(most: number, names: readonly string[], total = names.length): string {
  if (total <= most) return listed(names)
  return listed([...names.slice(0, most - 1), t('waiting.others', { count: total - most + 1 })])
}

/** A module whose default is a screen. One that has words of its own exports their loader too. */
export interface Fetched<Props> {
  readonly default: ComponentType<Props>
  loadWords?(): Promise<unknown>
}

export async function fetchWithWords<Props>(screen: () => Promise<Fetched<Props>>): Promise<Fetched<Props>> {
  const fetched = await screen()
  await fetched.loadWords?.()
  return fetched
}

/** A screen that a phone can play its first card without. It is fetched when shown, with the menus' words. */
export function later<Props>(screen: () => Promise<Fetched<Props>>, words = loadMenuWords) {
  return lazy(async () => {
    await whenReachable()
    return (await Promise.all([fetchWithWords(screen), words(), loadMenuWords()]))[0]
  })
}
