import { asking, type Decision } from '../engine/prompts/decision'
import type { FighterId } from '../engine/side'
import { fighterIn, standing, targetOf } from '../melee/melee'
import { byRank, tiedAmong } from '../melee/rank'
import { askTotal, type Terms } from '../melee/total'
import type { FrayEvent } from './events'
import { LONGER_WEAPON, TOO_WEAK } from './numbers'
import { distanceOf } from './pairs'
import type { Fighter, Fray } from './state'
import { diceDropped, inHand, valuesAt } from './weapon'

/** V5: highest first. */
export function turnOrder(fray: Fray): Fighter[] {
  return standing(fray)
    .filter(({ rank }) => rank)
    .sort((one, other) => byRank(one.rank ?? [], other.rank ?? []))
}

/** V5: everyone attacks once a round. */
export function nextUp(fray: Fray): Fighter | undefined {
  return turnOrder(fray).find(({ hasActed }) => !hasActed)
}

/** V5: the longer weapon is the one with the higher long-range offence, against the foe that the fighter faces. */
function initiativeTerms(fray: Fray, fighter: Fighter): Terms {
  const foe = fighterIn(fray, targetOf(fray, fighter) as FighterId)
  const weapon = inHand(fighter)
  const isLonger = valuesAt(weapon, 'long').offence > valuesAt(inHand(foe), 'long').offence
  return {
    weapon: weapon.initiative ?? 0,
    longer: isLonger && distanceOf(fray, [fighter.id, foe.id]) === 'long' ? LONGER_WEAPON : 0,
    weak: diceDropped(fighter.sheet, weapon) > 0 ? TOO_WEAK : 0,
  }
}

/** V5: a d10 each round, and ties are rolled again. One who joins in mid-round rolls at once. */
export function rollInitiative(fray: Fray): Decision<FrayEvent> | undefined {
  const unranked = standing(fray).filter(({ rank }) => !rank)
  const again = unranked.length === 0
  const rolling = again ? tiedAmong(standing(fray).filter(({ hasActed }) => !hasActed)) : unranked
  if (rolling.length === 0) return undefined
  const asks = rolling.map((one) => askTotal(one.id, { name: 'initiative', dice: '1d10' }, initiativeTerms(fray, one)))
  return asking(`initiative ${fray.rolls}`, asks, (rolls) => [{ type: 'ranked', round: fray.round, rolls, again }])
}
