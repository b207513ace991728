import { atOnce, type Decision } from '../engine/decision'
import { type Battle, fightingPairs, type SubFight } from './battle'
import type { Bout } from './bout'
import { cards } from './cards'
import { damage } from './damage'
import type { GardEvent } from './events'
import { action, blows, reaction } from './exchange'
import { lead } from './lead'
import { movement } from './movement'
import { rests } from './recovery'

export function pending(battle: Battle): Decision<GardEvent>[] {
  return Object.values(battle.subFights).flatMap((subFight) => nextInRound(battle, subFight))
}

/** A round, in order: cards; then each pair's movement, lead and exchange; then rest; then damage. */
function nextInRound(battle: Battle, subFight: SubFight): Decision<GardEvent>[] {
  const pairs = fightingPairs(battle, subFight)
  const begun = subFight.pairs.some(({ phase }) => phase.at !== 'cards')
  if (!begun) return pairs.length > 0 ? [cards(battle, subFight)] : []

  const inPairs = pairs.flatMap((pair) => nextInPair({ battle, subFight, pair }) ?? [])
  if (inPairs.length > 0) return inPairs

  // G23 and G18: rest comes before the damage, which waits until every attack is rolled.
  const resting = rests(battle, subFight)
  if (resting.length > 0) return [atOnce(...resting)]
  if (subFight.hits.length > 0) return [damage(battle, subFight)]
  return [atOnce({ type: 'roundEnded', subFight: subFight.id })]
}

function nextInPair(bout: Bout): Decision<GardEvent> | undefined {
  const { phase } = bout.pair
  switch (phase.at) {
    case 'movement':
      return movement(bout, phase.cards)
    case 'lead':
      return lead(bout)
    case 'action':
      return action(bout, phase.lead)
    case 'reaction':
      return reaction(bout, phase.lead)
    case 'blows':
      return blows(bout, phase)
    case 'cards':
    case 'done':
      return undefined
  }
}
