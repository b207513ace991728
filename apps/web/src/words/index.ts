import { type ComponentType, lazy } from 'react'
import { whenReachable } from '../browser/reachable'
import type { Words } from './english'
import type { RestWords } from './english-rest'
import { phrasebook } from './language'

export const {
  t,
  loadPlay: loadAppWords,
  loadRest,
} = phrasebook<Words, RestWords>(
  'app',
  { en: () => import('./english'), sv: () => import('./swedish') },
  { en: () => import('./english-rest'), sv: () => import('./swedish-rest') },
)

/** A screen that a phone can play its first card without. It is fetched when shown, with the rest of the words. */
export function later<Props>(screen: () => Promise<{ default: ComponentType<Props> }>, words = loadRest) {
  return lazy(async () => {
    await whenReachable()
    return (await Promise.all([screen(), words(), loadRest()]))[0]
  })
}
