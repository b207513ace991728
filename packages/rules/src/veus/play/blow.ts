import { dice } from '@holmgang/dice'
import { askDie, asking, atOnce, type Decision } from '../../engine/prompts/decision'
import { fighterIn, isStanding, standing } from '../../melee/melee'
import { askTotal, type Total } from '../../melee/total'
import { distanceOf } from '../fight/pairs'
import type { Blow, Fighter, Fray, FrayEvent } from '../fight/schemas'
import type { Part } from '../options'
import { partAt, pointsOf, sharesOf } from '../sheet/body'
import { damageDice, diceDropped, inHand, pointsDealt } from '../sheet/weapon'
import { BLOW_EFFECTS } from './numbers'
import { askTrial, toAttack, toDefend, toEndure } from './trial'

type Next = Decision<FrayEvent>

/** The next roll of a blow. */
export function resolveBlow(fray: Fray, blow: Blow): Next {
  const { by, on, kind } = blow
  if (!isStanding(fray, by) || !isStanding(fray, on)) return atOnce({ type: 'dropped' })
  const [attacker, defender] = [fighterIn(fray, by), fighterIn(fray, on)]
  const distance = distanceOf(fray, [by, on])
  const key = `blow ${fray.round} ${by}`

  switch (blow.next) {
    case 'attack': {
      const ask = askTrial(toAttack(attacker, defender, distance, blow.aim), 'attack', on)
      return asking(key, [ask], ([trial]) => [{ type: 'attacked', by, on, kind, aim: blow.aim, distance, trial }])
    }
    case 'defence': {
      const ask = askTrial(toDefend(defender, attacker, distance, kind), 'defence', by)
      return asking(key, [ask], ([trial]) => [
        { type: 'defended', by, on, kind, distance, trial, against: blow.against },
      ])
    }
    case 'location': {
      const area = blow.aim
      const ask = askDie(by, { name: 'location', toward: on, dice: '1d100' })
      return asking(key, [ask], ([face]) => [
        { type: 'located', by, on, area, face, part: partAt(sharesOf(defender.sheet, area), face) },
      ])
    }
    case 'damage':
      return rollDamage(fray, key, blow)
  }
}

function rollDamage(fray: Fray, key: string, { by, on, kind, aim: part }: Extract<Blow, { next: 'damage' }>): Next {
  const [attacker, victim] = [fighterIn(fray, by), fighterIn(fray, on)]
  const weapon = inHand(attacker)
  const field = { name: 'damage', toward: on, dice: damageDice(attacker.sheet, weapon) }
  const ask = askTotal(by, field, { [kind]: BLOW_EFFECTS[kind].damage })

  function land(roll: Total): FrayEvent[] {
    const { now } = pointsOf(victim.sheet, part)
    const points = pointsDealt(roll.total, now)
    const [weak, spent] = [diceDropped(attacker.sheet, weapon) > 0, now > 0 && points >= now]
    const damaged: FrayEvent = {
      type: 'damaged',
      by,
      on,
      part,
      roll,
      weak,
      points,
      spent,
      ...(now === 0 && { wasSpent: true }),
    }
    const stuns = !spent && mayStun(fray, victim, part, points)
    return stuns ? [damaged, { type: 'threatened', fighter: on, cause: 'blow' }] : [damaged]
  }
  // V10 can leave no die to roll.
  if (dice(field.dice).pools.length === 0) return atOnce(...land(ask.read({ [`damage@${on}`]: [] })))
  return asking(key, [ask], ([roll]) => land(roll))
}

const TENDER: readonly Part[] = ['head', 'stomach']

/** V13: under `automatic`, any damage to the head or the stomach. Stuns do not add up, so the stunned do not roll. */
function mayStun({ settings }: Fray, victim: Fighter, part: Part, points: number): boolean {
  return settings.stun === 'automatic' && TENDER.includes(part) && points > 0 && !victim.stun
}

/** V13: the victim rolls Toughness. */
export function rollToughness(fray: Fray): Decision<FrayEvent> | undefined {
  const victim = standing(fray).find(({ stun }) => stun === 'threatened')
  if (!victim) return undefined
  return asking(`stun ${fray.rolls}`, [askTrial(toEndure(victim), 'toughness')], ([trial]) => [
    { type: 'endured', trial },
  ])
}
