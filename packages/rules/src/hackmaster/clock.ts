import { atOnce, type Decision } from '../engine/prompts/decision'
import { everyone, fighterIn, standing } from '../melee/melee'
import { actionsOf, askAction } from './action'
import { canLand, resolveBlow, strike } from './blow'
import { engage, isFighting, part, rollInitiative } from './contact'
import type { CombatEvent } from './events'
import type { Combat, Fighter } from './state'

type Next = Decision<CombatEvent>

/** Blows of one second are one moment, so nothing comes between them. Then contact, then stops, and then the clock. */
export function pending(combat: Combat): Next[] {
  if (combat.blow) return [resolveBlow(combat, combat.blow)]
  const first = strikeTogether(combat) ?? part(combat) ?? rollInitiative(combat) ?? engage(combat)
  if (first) return [first]
  const stopped = stoppedIn(combat)
  return stopped.length > 0 ? stopped.map((one) => askAction(combat, one, actionsOf(one))) : runOn(combat)
}

export function isUnderway({ blow, together }: Combat): boolean {
  return !!blow || together.length > 0
}

/** H1: those for whom the clock stands still. */
export function stoppedIn(combat: Combat): Fighter[] {
  return standing(combat).filter(({ stopAt }) => stopAt !== undefined && stopAt <= combat.second)
}

/** Soonest first. */
function by(time: 'nextBlow' | 'stopAt', fighters: readonly Fighter[]): { fighter: Fighter; second: number }[] {
  return fighters
    .flatMap((fighter) => (fighter[time] === undefined ? [] : { fighter, second: fighter[time] }))
    .sort((one, other) => one.second - other.second)
}

/** H2 */
function strikeTogether(combat: Combat): Next | undefined {
  const [id, ...others] = combat.together
  if (!id) return undefined
  const fighter = fighterIn(combat, id)
  const isDue = fighter.nextBlow === combat.second && !fighter.brokenOff && isFighting(combat, fighter.target)
  return isDue && canLand(combat, fighter, fighter.target)
    ? strike(fighter, combat.second, others)
    : atOnce({ type: 'dropped', fighter: id })
}

/** H1: on to the next stop or blow. A stop comes before the blows of its second. */
function runOn(combat: Combat): Next[] {
  const [stop] = by('stopAt', standing(combat))
  const [blow, ...later] = by('nextBlow', everyone(combat))
  if (stop && (!blow || stop.second <= blow.second)) {
    return [atOnce({ type: 'stopped', fighter: stop.fighter.id, second: stop.second })]
  }
  if (!blow) return awaitedIn(combat).map((one) => askAction(combat, one, ['back-in']))
  const together = later.flatMap(({ fighter, second }) => (second === blow.second ? fighter.id : []))
  return [strike(blow.fighter, blow.second, together)]
}

/** With a whole side broken off no blow can come, so the fight waits for one of that side to come back. */
function awaitedIn(combat: Combat): Fighter[] {
  const all = standing(combat)
  return all.filter(({ sheet }) => all.every((other) => other.sheet.side !== sheet.side || other.brokenOff))
}
