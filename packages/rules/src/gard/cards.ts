import { type Ask, asking, type Choice, chosen, type Decision } from '../engine/decision'
import type { FighterId } from '../engine/side'
import {
  type Battle,
  both,
  fighterIn,
  fightersOf,
  fightingPairs,
  namedWeapon,
  opponentIn,
  type Pair,
  pairsOf,
  type SubFight,
} from './battle'
import { CARDS, type Card } from './choices'
import type { GardEvent } from './events'
import { weaponsOf } from './fighter'

/** What one fighter put down, for any of their pairs. */
type Hand = (pair: Pair) => { readonly card: Card; readonly weapon: string }

/** G9: each fighter picks in secret, and all the cards of a sub-fight turn over together. */
export function cards(battle: Battle, subFight: SubFight): Decision<GardEvent> {
  const pairs = fightingPairs(battle, subFight)
  const fighters = fightersOf(pairs)
  const asks = fighters.map((id) => askHand(battle, id, pairsOf(pairs, id)))

  return asking(`${subFight.id}/${subFight.round}/cards`, asks, (hands) =>
    pairs.map((pair) => {
      const plays = both(pair.between, (id) => (hands[fighters.indexOf(id)] as Hand)(pair))
      return {
        type: 'revealed',
        pair: pair.between,
        round: subFight.round,
        cards: both(plays, ({ card }) => card),
        weapons: both(plays, ({ weapon }) => weapon),
      }
    }),
  )
}

/** G10: a fighter with more than one weapon names one on the same card. */
function askHand(battle: Battle, fighter: FighterId, pairs: readonly Pair[]): Ask<Hand> {
  const weapons = weaponsOf(fighterIn(battle, fighter)).map(({ name }) => name)
  const hasChoice = weapons.length > 1
  const remembered = (pair: Pair) => namedWeapon(battle, pair, fighter).name
  const card = (pair: Pair): Choice<Card> => ({
    kind: 'choice',
    name: 'card',
    toward: opponentIn(pair, fighter),
    options: CARDS,
  })
  const weapon = (pair: Pair): Choice<string> => ({
    ...card(pair),
    name: 'weapon',
    options: weapons,
    default: remembered(pair),
  })

  return {
    question: { fighter, fields: pairs.flatMap((pair) => (hasChoice ? [card(pair), weapon(pair)] : [card(pair)])) },
    read: (answer) => (pair) => ({
      card: chosen(answer, card(pair)),
      weapon: hasChoice ? chosen(answer, weapon(pair)) : remembered(pair),
    }),
  }
}
