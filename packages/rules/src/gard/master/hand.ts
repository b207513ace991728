import type { Draw } from '@holmgang/dice'
import { isSpent } from '../../engine/choosing'
import { type Answer, type ChoiceField, fieldKey, type Question } from '../../engine/prompt'
import { type Battle, fightingPairs, opponentIn, pairsOf, type SubFight } from '../battle'
import { CARDS } from '../choices'
import { rungsBeyond } from '../ladder'
import { type Play, playsFor } from './plan'
import { cardsToWeigh } from './standoff'

/** However many stand against one fighter, a choice solves no more games than this. */
const MOST_PAIRS = 3
const LOTS = 1000

/** G25: a card and a weapon toward the nearest opponents, each drawn from the cards that those before have left. */
export function handFor(battle: Battle, subFight: SubFight, { fighter: id, fields }: Question, draw: Draw): Answer {
  const hand: Record<string, string> = {}
  const nearest = pairsOf(fightingPairs(battle, subFight), id)
    .sort((one, other) => rungsBeyond(one.distance, other.distance))
    .slice(0, MOST_PAIRS)
  for (const pair of nearest) {
    const toward = opponentIn(pair, id)
    const field = fields.find((each): each is ChoiceField => each.name === 'card' && each.toward === toward)
    const matchup = { battle, subFight, pair }
    const left = field
      ? CARDS.filter((card) => field.options.includes(card) && !isSpent(fields, hand, field, card))
      : CARDS
    const { card, weapon } = drawn(playsFor(matchup, id, cardsToWeigh(matchup, id, left, draw)), draw)
    hand[fieldKey({ name: 'card', toward })] = card
    hand[fieldKey({ name: 'weapon', toward })] = weapon
  }
  return hand
}

function drawn(plays: readonly Play[], draw: Draw): Play {
  let lot = (draw(LOTS) - 0.5) / LOTS
  for (const play of plays) {
    lot -= play.share
    if (lot < 0) return play
  }
  return plays[0] as Play
}
