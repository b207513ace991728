import { type Ask, askChoice, asking, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn, standing, targetOf } from '../../melee/melee'
import { distanceOf, pairsIn } from '../fight/pairs'
import type { Fighter, Fray, FrayEvent } from '../fight/schemas'
import { CARDS, type Card, DISTANCES, type Distance } from '../options'
import { isLame } from '../sheet/body'
import { needsAgainst } from './trial'

const STEPS: Readonly<Record<Card, number>> = { advance: 1, hold: 0, retreat: -1 }

/** V4: a net advance makes it short, a net retreat long, and anything else leaves it. */
export function distanceAfter(from: Distance, [one, other]: readonly [Card, Card]): Distance {
  const net = STEPS[one] + STEPS[other]
  if (net === 0) return from
  return net > 0 ? 'short' : 'long'
}

/**
 * V4: everyone plays one card, which counts in each of their pairs. The cards come before initiative, which depends on
 * the range. V11: one with a useless leg holds, and is not asked.
 */
export function playCards(fray: Fray): Decision<FrayEvent> | undefined {
  if (fray.settings.range !== 'cards' || everyone(fray).some(({ card, rank }) => card || rank)) return undefined
  const players = standing(fray).filter(({ sheet }) => !isLame(sheet))
  if (players.length === 0) return undefined

  const asks = players.map((fighter) => askCard(fray, fighter))
  const decision = asking(`cards ${fray.round}`, asks, (played) => {
    const cardOf = (id: FighterId) => played[players.findIndex((player) => player.id === id)] ?? 'hold'
    return pairsIn(fray).map((pair): FrayEvent => {
      const cards = [cardOf(pair[0]), cardOf(pair[1])] as const
      const from = distanceOf(fray, pair)
      return { type: 'revealed', round: fray.round, pair, cards, from, to: distanceAfter(from, cards) }
    })
  })
  return { ...decision, opens: true }
}

/** A card is a choice between two ranges, so the question brings the target numbers of both. */
function askCard(fray: Fray, fighter: Fighter): Ask<Card> {
  const foe = fighterIn(fray, targetOf(fray, fighter) as FighterId)
  const needs = DISTANCES.flatMap((distance) => needsAgainst(fighter, foe, distance))
  return askChoice(
    fighter.id,
    { kind: 'choice', name: 'card', options: CARDS, default: 'hold' },
    Object.fromEntries(needs),
  )
}
