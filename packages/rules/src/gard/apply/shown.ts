import { allPairs, type Battle, isBetween } from '../battle/battle'
import type { Revealed } from '../battle/events'
import { keepsCardsOf, withShown } from '../battle/shown'
import { groundOf } from '../round/ground'
import { changeFighter } from './change'

/** G39: the steps are spent after the cards turn over, so the ground is still that on which the card was picked. */
export function keepCard(battle: Battle, { pair: between, cards }: Revealed, at: 0 | 1): Battle {
  if (!cards || !keepsCardsOf(battle, between, between[at])) return battle
  const { distance = 'free' } = allPairs(battle).find((pair) => isBetween(pair, between)) ?? {}
  return changeFighter(battle, between[at], (fighter) => {
    const cornered = groundOf(battle, fighter)?.now === 0
    const round = { card: cards[at], against: cards[at === 0 ? 1 : 0], distance, cornered }
    return { shown: withShown(fighter.shown, round) }
  })
}
