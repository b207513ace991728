import { asking, atOnce, type Decision } from '../engine/decision'
import { type Both, both, ladderOf } from './battle'
import { CARD_STEPS, CARDS, type Card } from './choices'
import type { Footwork, GardEvent } from './events'
import { stepFrom } from './ladder'
import { keyOf, type Matchup } from './matchup'
import { winnerOf } from './rolls'
import { askExperience } from './trials'

export function movement(matchup: Matchup, cards: Both<Card>): Decision<GardEvent> {
  const [first, second] = cards
  // G12: no roll, and the pair moves by the sum.
  if (matchup.battle.settings.movement === 'extended') {
    return atOnce(...move(matchup, CARD_STEPS[first] + CARD_STEPS[second], { how: 'summed', cards }))
  }
  // G11: equal cards happen. Otherwise the winner's does, and with no winner, the one that neither played.
  if (first === second) return atOnce(...move(matchup, CARD_STEPS[first], { how: 'agreed', card: first }))

  const { between } = matchup.pair
  const asks = both(between, (id) => askExperience(matchup, id, 'movement'))
  return asking(keyOf(matchup), asks, (rolls) => {
    const winner = winnerOf(rolls)
    const card = winner ? cards[winner === between[0] ? 0 : 1] : neitherOf(cards)
    return move(matchup, CARD_STEPS[card], { how: 'rolled', card, rolls, ...(winner && { winner }) })
  })
}

export function neitherOf(cards: Both<Card>): Card {
  return CARDS.find((card) => !cards.includes(card)) as Card
}

function move(matchup: Matchup, steps: number, footwork: Footwork): GardEvent[] {
  const { between, distance } = matchup.pair
  const to = stepFrom(distance, steps, ladderOf(matchup.battle, matchup.pair))
  return [{ type: 'moved', pair: between, from: distance, to, ...footwork }]
}
