import { type CSSProperties, use } from 'react'
import { fetchOnce } from '../browser/reachable'
import { type DuellistCard, type MatchScreens, useScreens } from '../contract/screens'
import { loadMenuWords } from '../words'
import { loadWords } from './words'

/** The system's duellists and terms, once they and the words of a match have come. */
export function useMatches(): MatchScreens {
  const { loadMatches } = useScreens()
  if (!loadMatches) throw new Error('These rules have no matches')
  return use(fetchOnce(loadMatches, loadWords, loadMenuWords))
}

/** The first stands in for an id that this release does not know. */
export function useDuellist(id: string | undefined): DuellistCard {
  const { duellists } = useMatches()
  return duellists.find((each) => each.id === id) ?? (duellists[0] as DuellistCard)
}

export const colouredBy = ({ colour }: DuellistCard) => ({ '--tone': colour }) as CSSProperties
