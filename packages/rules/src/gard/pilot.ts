import { type Draw, shuffled } from '@holmgang/dice'
import { legalAnswer } from '../engine/prompts/choosing'
import type { Answer, ChoiceField, Question } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import { type Battle, fighterIn, isIn, ladderOf, opponentIn, type Pair, subFightWith } from './battle/battle'
import { type Fighter, fullGuard, weaponsOf } from './battle/fighter'
import { behind } from './battle/place'
import { abilityFor } from './pilot-abilities'
import { CARD_STEPS, type Card } from './round/choices'
import { isAtTheEdge } from './round/ground'
import { bandOf, type Rung, rungsBeyond, stepFrom } from './round/ladder'
import { VITAL_PARTS } from './sheet/body'
import { isRanged, isShield, type Weapon } from './sheet/weapon'
import type { Style } from './styles'

export function pilot(style: string, battle: Battle, { fighter: id, fields }: Question, draw: Draw): Answer {
  if (style === 'random') return legalAnswer(fields, (field) => shuffled(field.options, draw))
  return legalAnswer(fields, (field) => wishes(style as Style, battle, fighterIn(battle, id), field, draw))
}

/** `steady` seeks its best distance, attacks and defends. `fierce` counters, and `wary` backs out to recover. */
export function wishes(
  style: Style,
  battle: Battle,
  fighter: Fighter,
  field: ChoiceField,
  draw: Draw,
): readonly string[] {
  switch (field.name) {
    case 'card': {
      // G46: the last step before a drop is never worth taking.
      const safely = (card: Card) => (card === 'retreat' && isAtTheEdge(battle, fighter, 1) ? ['hold'] : [card, 'hold'])
      if (style === 'wary' && fighter.guard * 3 < fullGuard(fighter.sheet)) return safely('retreat')
      const pair = pairToward(battle, fighter.id, field.toward)
      // Two who think alike would pass their distance for ever, or both wait for ever, so chance decides who steps.
      if (pair && wouldOvershoot(battle, pair, fighter) && draw(2) === 1) return ['hold']
      return safely(seekingCard(fighter, pair?.distance ?? 'free'))
    }
    case 'weapon':
      return [bestWeapon(fighter, pairToward(battle, fighter.id, field.toward)?.distance ?? 'free').name]
    case 'action':
      return ['attack']
    case 'reaction':
      return [style === 'fierce' ? 'counter' : 'defend']
    case 'target':
      return field.options
    case 'ability':
      return [abilityFor(battle, fighter, field)]
    case 'nerve':
      return [behind(battle.settings, fighter.sheet.side) ? 'yield' : 'flee']
    case 'part':
      return VITAL_PARTS
    default:
      return []
  }
}

function pairToward(battle: Battle, id: FighterId, toward: FighterId | undefined): Pair | undefined {
  return subFightWith(battle, id)?.pairs.find((pair) => isIn(pair, id) && opponentIn(pair, id) === toward)
}

/** How many rungs outside the weapon's band the pair is. Inside it, the number is negative. */
function offBy(distance: Rung, { length }: Weapon, { sheet }: Fighter): number {
  const [nearest, furthest] = bandOf(length, sheet.size)
  return Math.max(0, rungsBeyond(distance, furthest)) + Math.min(0, rungsBeyond(distance, nearest))
}

/** G12: if the opponent wants the same move, the pair goes two rungs, which may be one too many. */
function wouldOvershoot(battle: Battle, pair: Pair, fighter: Fighter): boolean {
  if (battle.settings.movement !== 'extended') return false
  const { distance } = pair
  const card = seekingCard(fighter, distance)
  const opponent = fighterIn(battle, opponentIn(pair, fighter.id))
  if (card !== seekingCard(opponent, distance)) return false
  const reached = stepFrom(distance, 2 * CARD_STEPS[card], ladderOf(battle, pair))
  return offBy(reached, bestWeapon(fighter, distance), fighter) * CARD_STEPS[card] > 0
}

export function seekingCard(fighter: Fighter, distance: Rung): Card {
  const off = offBy(distance, bestWeapon(fighter, distance), fighter)
  if (off === 0) return 'hold'
  return off > 0 ? 'advance' : 'retreat'
}

/** The one that is nearest its best. A shield or a spare missile is no main weapon. */
export function bestWeapon(fighter: Fighter, distance: Rung): Weapon {
  const weapons = weaponsOf(fighter)
  const misfit = (weapon: Weapon) => Math.abs(offBy(distance, weapon, fighter))
  return weapons.reduce((best, weapon) => {
    if (isShield(weapon) || isRanged(weapon)) return best
    return isShield(best) || misfit(weapon) < misfit(best) ? weapon : best
  })
}
