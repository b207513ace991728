import { type CSSProperties, use } from 'react'
import { whenReachable } from '../browser/reachable'
import type { DuellistCard, MatchScreens, SystemScreens } from '../contract/screens'
import { useScreens } from '../contract/screens'
import { loadMenuWords } from '../words'
import { loadWords } from './words'

const loading = new WeakMap<SystemScreens, Promise<MatchScreens>>()

async function load({ loadMatches }: SystemScreens): Promise<MatchScreens> {
  if (!loadMatches) throw new Error('These rules have no matches')
  await whenReachable()
  return (await Promise.all([loadMatches(), loadWords(), loadMenuWords()]))[0]
}

/** The system's duellists and terms, once they and the words of a match have come. */
export function useMatches(): MatchScreens {
  const screens = useScreens()
  const matches = loading.get(screens) ?? load(screens)
  loading.set(screens, matches)
  return use(matches)
}

/** The first stands in for an id that this release does not know. */
export function useDuellist(id: string | undefined): DuellistCard {
  const { duellists } = useMatches()
  return duellists.find((each) => each.id === id) ?? (duellists[0] as DuellistCard)
}

export const colouredBy = ({ colour }: DuellistCard) => ({ '--tone': colour }) as CSSProperties
