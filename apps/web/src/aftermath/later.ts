import type { ComponentType } from 'react'
import { later as laterWith } from '../words'

/** A screen of the time between fights, fetched with its words when it is first shown. */
export function later<Props>(screen: () => Promise<{ default: ComponentType<Props> }>) {
  return laterWith(screen, async () => (await import('./words')).loadWords())
}
