import type { Draw } from '@holmgang/dice'
import { isSpent } from '../../engine/prompts/choosing'
import { type Answer, type ChoiceField, fieldKey, type Question } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { type Battle, fightingPairs, opponentIn, pairsOf, type SubFight } from '../battle/battle'
import { CARDS } from '../round/choices'
import { rungsBeyond } from '../round/ladder'
import type { Matchup } from '../round/matchup'
import type { Forecast } from './habits'
import { cardsToWeigh, type Mixed, mixFor } from './plan'

/** However many stand against one fighter, a choice solves no more games than this. */
const MOST_PAIRS = 3
const LOTS = 1000

/** What one fighter expects of the card of another, who is given by id. */
export type Foresight = (matchup: Matchup, foe: FighterId) => Forecast

/** G25: a card and a weapon toward the nearest opponents, each drawn from the cards that those before have left. */
export function handFor(
  battle: Battle,
  subFight: SubFight,
  { fighter: id, fields }: Question,
  foresee: Foresight,
  draw: Draw,
): Answer {
  const hand: Record<string, string> = {}
  const nearest = pairsOf(fightingPairs(battle, subFight), id)
    .toSorted((one, other) => rungsBeyond(one.distance, other.distance))
    .slice(0, MOST_PAIRS)
  for (const pair of nearest) {
    const toward = opponentIn(pair, id)
    const field = fields.find((each): each is ChoiceField => each.name === 'card' && each.toward === toward)
    const matchup = { battle, subFight, pair }
    const left = field
      ? CARDS.filter((card) => field.options.includes(card) && !isSpent(fields, hand, field, card))
      : CARDS
    const mix = mixFor(matchup, id, cardsToWeigh(matchup, id, left, draw), foresee(matchup, toward))
    const { card, weapon } = drawn(mix, draw)
    hand[fieldKey({ name: 'card', toward })] = card
    hand[fieldKey({ name: 'weapon', toward })] = weapon
  }
  return hand
}

function drawn(plays: readonly Mixed[], draw: Draw): Mixed {
  let lot = (draw(LOTS) - 0.5) / LOTS
  for (const play of plays) {
    lot -= play.share
    if (lot < 0) return play
  }
  return plays[0] as Mixed
}
