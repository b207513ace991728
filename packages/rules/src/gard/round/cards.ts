import { gather } from '../../engine/data/gather'
import { type Ask, asking, type Choice, chosen, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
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
  type Use,
} from '../battle/battle'
import type { GardEvent, Read, Revealed } from '../battle/events'
import { type Fighter, hasLost, weaponsOf } from '../battle/fighter'
import { isSurprised } from '../battle/place'
import { LEGS } from '../sheet/body'
import { abilityField, useIn } from './abilities'
import { type Card, MOST_CARDS, READ_COST, readerOf } from './choices'
import { cardsOn, groundChange, groundOf } from './ground'

/** What one fighter put down in one pair. */
interface Play {
  readonly pair: Pair
  readonly card: Card | undefined
  readonly weapon: string
}

interface Hand {
  readonly plays: readonly Play[]
  readonly use: Use | undefined
}

/** G9: each fighter picks in secret, and all the cards of a sub-fight turn over together. */
export function cards(battle: Battle, subFight: SubFight): Decision<GardEvent> {
  const { round } = subFight
  const pairs = fightingPairs(battle, subFight)
  const fighters = fightersOf(pairs)
  const asks = fighters.map((id) => askHand(battle, subFight, id, pairsOf(pairs, id)))

  return asking(`${subFight.id}/${round}/cards`, asks, (hands) => {
    const reveals = pairs.map((pair): Revealed => {
      const playOf = (id: FighterId) => hands[fighters.indexOf(id)]?.plays.find((play) => play.pair === pair) as Play
      const [hero, enemy] = both(pair.between, playOf)
      const weapons = [hero.weapon, enemy.weapon] as const
      if (!hero.card || !enemy.card) return { type: 'revealed', pair: pair.between, round, weapons }
      return { type: 'revealed', pair: pair.between, round, cards: [hero.card, enemy.card], weapons }
    })
    const onGround = fighters.filter((id) => groundOf(battle, fighterIn(battle, id)))
    const steps = gather(onGround, (id) => groundChange(battle, fighterIn(battle, id), cardsOf(id, reveals)))
    const read = reads(battle, reveals)
    const uses = gather(hands, ({ use }): GardEvent[] =>
      use ? [{ type: 'invoked', use, subFight: subFight.id, round }] : [],
    )
    return read.length + steps.length + uses.length > 0 ? [...reveals, ...read, ...steps, ...uses] : reveals
  })
}

/** G40: whoever is read loses Guard as the cards turn. A first man loses it at most once a round. */
function reads(battle: Battle, reveals: readonly Revealed[]): Read[] {
  if (battle.settings.reads !== 'on') return []
  const alreadyRead = new Set<FighterId>()
  return reveals.flatMap(({ pair, cards }): Read[] => {
    const reader = cards && readerOf(cards)
    if (!cards || reader === undefined) return []
    const on = pair[reader === 0 ? 1 : 0]
    const read = { type: 'read', pair, by: pair[reader], on, card: cards[reader] } as const
    if (alreadyRead.has(on)) return [{ ...read, guard: 0, again: true }]
    alreadyRead.add(on)
    return [{ ...read, guard: Math.min(READ_COST, fighterIn(battle, on).guard) }]
  })
}

function cardsOf(id: FighterId, reveals: readonly Revealed[]): Card[] {
  return gather(reveals, ({ pair, cards }) => (cards && pair.includes(id) ? [cards[pair[0] === id ? 0 : 1]] : []))
}

/** G35, G48: a lost leg or surprise leaves only Hold. G39: with no ground there is no Retreat, so a first man may Hold against all. */
function cardField(
  battle: Battle,
  fighter: Fighter,
  toward: FighterId,
  opponents: number,
  surprised: boolean,
): Choice<Card> {
  const mustHold = surprised || (fighter.partDamage && hasLost(fighter, ...LEGS))
  const options = mustHold ? (['hold'] as const) : cardsOn(groundOf(battle, fighter))
  const field = { kind: 'choice', name: 'card', toward, options } as const
  if (mustHold || opponents === 1) return field
  return { ...field, most: options.some((card) => card === 'retreat') ? MOST_CARDS : { advance: MOST_CARDS.advance } }
}

/** G25: a card toward each opponent. G10: with it the weapon, if there is a choice. G33: or the weapon alone. G43: and any ability. */
function askHand(battle: Battle, subFight: SubFight, id: FighterId, pairs: readonly Pair[]): Ask<Hand> {
  const fighter = fighterIn(battle, id)
  const surprised = isSurprised(battle, subFight, id)
  const options = weaponsOf(fighter).map(({ name }) => name)
  const asked = pairs.map((pair) => {
    const toward = opponentIn(pair, id)
    const remembered = namedWeapon(battle, pair, id).name
    const card = hasDistance(battle, pair) ? cardField(battle, fighter, toward, pairs.length, surprised) : undefined
    const weapon: Choice<string> | undefined =
      options.length > 1 || !card ? { kind: 'choice', name: 'weapon', toward, options, default: remembered } : undefined
    return { pair, card, weapon, remembered }
  })
  const fields: Choice<string>[] = []
  for (const { card, weapon } of asked) {
    if (card) fields.push(card)
    if (weapon) fields.push(weapon)
  }
  const ability = surprised ? undefined : abilityField(battle, subFight, fighter)
  if (ability) fields.push(ability)

  return {
    question: { fighter: id, fields },
    read: (answer) => ({
      plays: asked.map(({ pair, card, weapon, remembered }) => ({
        pair,
        card: card && chosen(answer, card),
        weapon: weapon ? chosen(answer, weapon) : remembered,
      })),
      use: ability && useIn(battle, subFight, id, chosen(answer, ability)),
    }),
  }
}
