import { asking, atOnce, type Decision } from '../../engine/prompts/decision'
import { type Both, both, ladderOf } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { CARD_STEPS, CARDS, type Card } from './choices'
import { stepFrom } from './ladder'
import { keyOf, type Matchup } from './matchup'
import { winnerOf } from './rolls'
import { askExperience } from './trials'

export function movement(matchup: Matchup, cards: Both<Card>): Decision<GardEvent> {
  const [first, second] = cards
  const { between: pair, distance: from } = matchup.pair
  const ladder = ladderOf(matchup.battle, matchup.pair)
  // G12: no roll, and the pair moves by the sum.
  if (matchup.battle.settings.movement === 'extended') {
    const to = stepFrom(from, CARD_STEPS[first] + CARD_STEPS[second], ladder)
    return atOnce({ type: 'moved', pair, from, to, how: 'summed', cards })
  }
  // G11: equal cards happen. Otherwise the winner's does, and with no winner, the one that neither played.
  if (first === second) {
    const to = stepFrom(from, CARD_STEPS[first], ladder)
    return atOnce({ type: 'moved', pair, from, to, how: 'agreed', card: first })
  }

  const asks = both(pair, (id) => askExperience(matchup, id, 'movement'))
  return asking(keyOf(matchup), asks, (rolls): GardEvent[] => {
    const winner = winnerOf(rolls)
    const card = winner ? cards[winner === pair[0] ? 0 : 1] : neitherOf(cards)
    const to = stepFrom(from, CARD_STEPS[card], ladder)
    if (winner) return [{ type: 'moved', pair, from, to, how: 'rolled', card, rolls, winner }]
    return [{ type: 'moved', pair, from, to, how: 'rolled', card, rolls }]
  })
}

export function neitherOf(cards: Both<Card>): Card {
  return CARDS.find((card) => !cards.includes(card)) as Card
}
