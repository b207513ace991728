import { atOnce, type Decision } from '../../engine/prompts/decision'
import type { ChoiceField } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn, standing } from '../../melee/melee'
import type { Combat, CombatEvent, EventOf, Fighter } from '../fight/schemas'
import type { Action } from '../options'
import { weaponOf } from '../sheet/gear'
import { canLand, resolveBlow, strike } from './blow'
import { engage, isFighting, part, rollInitiative, targetsOf, usualTarget } from './contact'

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

function soonestFirst(
  time: 'nextBlow' | 'stopAt',
  fighters: readonly Fighter[],
): { fighter: Fighter; second: number }[] {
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
  const [stop] = soonestFirst('stopAt', standing(combat))
  const [blow, ...later] = soonestFirst('nextBlow', everyone(combat))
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

export interface Wish {
  readonly action?: Action | undefined
  readonly target?: FighterId | undefined
  readonly weapon?: string | undefined
}

/** The first leaves things as they are. */
export function actionsOf({ brokenOff }: Fighter): readonly [Action, Action] {
  return brokenOff ? ['stay-out', 'back-in'] : ['go-on', 'break-off']
}

/** H1: a stop's one question. It opens like a blow does, so that the table's timer can end a stop that nobody answers. */
function askAction(combat: Combat, fighter: Fighter, actions: readonly Action[]): Decision<CombatEvent> {
  const { id, sheet } = fighter
  const choice = (name: string, options: readonly string[], usual = ''): ChoiceField => {
    return { kind: 'choice', name, options, default: usual }
  }
  const weapons = sheet.weapons.map(({ name }) => name)
  const changes: ChoiceField[] = [
    { ...choice('target', targetsOf(combat, id), usualTarget(combat, fighter)), ofFighters: true },
    choice('weapon', weapons, weaponOf(fighter).name),
  ]
  const fields = [choice('action', actions, actions[0]), ...changes.filter(({ options }) => options.length > 1)]
  return {
    key: `${actions[0]} ${combat.second} ${id}`,
    opens: true,
    questions: [{ fighter: id, fields }],
    decide: ([answer]) => [acted(fighter, answer as Wish)],
  }
}

/** H3: a new weapon has its own speed. A new target changes no count, but an opening blow goes by its reach (H2). */
export function acted(fighter: Fighter, { action = actionsOf(fighter)[0], ...wish }: Wish): EventOf<'acted'> {
  const isIn = action === 'go-on' || action === 'back-in'
  const target = isIn && wish.target !== fighter.target ? wish.target : undefined
  const weapon = wish.weapon === weaponOf(fighter).name ? undefined : wish.weapon
  const recount = !!weapon || (!!target && fighter.countFrom === undefined)
  return { type: 'acted', fighter: fighter.id, action, target, weapon, recount }
}
