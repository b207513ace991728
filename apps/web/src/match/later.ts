import type { ComponentType } from 'react'
import { later as laterWith } from '../words'

/** A screen of a match, fetched with its words when it is first shown. A phone at a GM's table needs none of them. */
export function later<Props>(screen: () => Promise<{ default: ComponentType<Props> }>) {
  return laterWith(screen, async () => (await import('./words')).loadWords())
}
