import { type Ask, asking, type Choice, chosen, type Decision } from '../engine/decision'
import { gather } from '../engine/gather'
import type { FighterId } from '../engine/side'
import {
  type Battle,
  both,
  fighterIn,
  fightersOf,
  fightingPairs,
  hasDistance,
  namedWeapon,
  opponentIn,
  type Pair,
  pairsOf,
  type SubFight,
} from './battle'
import { LEGS } from './body'
import { type Card, MOST_CARDS } from './choices'
import type { GardEvent, Revealed } from './events'
import { type Fighter, hasLost, weaponsOf } from './fighter'
import { cardsOn, groundChange, groundOf } from './ground'
import { reads } from './reads'

/** What one fighter put down, for any of their pairs. */
interface Hand {
  card(pair: Pair): Card
  weapon(pair: Pair): string
}

/** G9: each fighter picks in secret, and all the cards of a sub-fight turn over together. */
export function cards(battle: Battle, subFight: SubFight): Decision<GardEvent> {
  const pairs = fightingPairs(battle, subFight)
  const fighters = fightersOf(pairs)
  const asks = fighters.map((id) => askHand(battle, id, pairsOf(pairs, id)))

  return asking(`${subFight.id}/${subFight.round}/cards`, asks, (hands) => {
    const reveals = pairs.map((pair): Revealed => {
      const held = both(pair.between, (id) => hands[fighters.indexOf(id)] as Hand)
      return {
        type: 'revealed',
        pair: pair.between,
        round: subFight.round,
        ...(hasDistance(battle, pair) && { cards: both(held, (hand) => hand.card(pair)) }),
        weapons: both(held, (hand) => hand.weapon(pair)),
      }
    })
    const steps = gather(fighters, (id) => groundChange(battle, fighterIn(battle, id), cardsOf(id, reveals)))
    return [...reveals, ...reads(battle, reveals), ...steps]
  })
}

function cardsOf(id: FighterId, reveals: readonly Revealed[]): Card[] {
  return gather(reveals, ({ pair, cards }) => (cards && pair.includes(id) ? [cards[pair[0] === id ? 0 : 1]] : []))
}

/** G35: a lost leg leaves only Hold. G39: with no ground there is no Retreat, so a first man may Hold against all. */
function legalCards(battle: Battle, fighter: Fighter, opponents: number): Pick<Choice<Card>, 'options' | 'most'> {
  if (hasLost(fighter, ...LEGS)) return { options: ['hold'] }
  const options = cardsOn(groundOf(battle, fighter))
  if (opponents === 1) return { options }
  return { options, most: options.includes('retreat') ? MOST_CARDS : { advance: MOST_CARDS.advance } }
}

/** G25: a card toward each opponent. G10: with it the weapon, if there is a choice. G33: or the weapon alone. */
function askHand(battle: Battle, id: FighterId, pairs: readonly Pair[]): Ask<Hand> {
  const fighter = fighterIn(battle, id)
  const weapons = weaponsOf(fighter).map(({ name }) => name)
  const remembered = (pair: Pair) => namedWeapon(battle, pair, id).name
  const namesWeapon = (pair: Pair) => weapons.length > 1 || !hasDistance(battle, pair)
  const legal = legalCards(battle, fighter, pairs.length)
  const card = (pair: Pair): Choice<Card> => ({ kind: 'choice', name: 'card', toward: opponentIn(pair, id), ...legal })
  const weapon = (pair: Pair): Choice<string> => ({
    kind: 'choice',
    name: 'weapon',
    toward: opponentIn(pair, id),
    options: weapons,
    default: remembered(pair),
  })
  const fields = gather(pairs, (pair): Choice<string>[] => [
    ...(hasDistance(battle, pair) ? [card(pair)] : []),
    ...(namesWeapon(pair) ? [weapon(pair)] : []),
  ])

  return {
    question: { fighter: id, fields },
    read: (answer) => ({
      card: (pair) => chosen(answer, card(pair)),
      weapon: (pair) => (namesWeapon(pair) ? chosen(answer, weapon(pair)) : remembered(pair)),
    }),
  }
}
