import type { Decision } from '../engine/prompts/decision'
import type { ChoiceField } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import type { Action } from './choices'
import { targetsOf, usualTarget } from './contact'
import type { CombatEvent, EventOf } from './events'
import type { Combat, Fighter } from './state'
import { weaponOf } from './weapon'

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
export function askAction(combat: Combat, fighter: Fighter, actions: readonly Action[]): Decision<CombatEvent> {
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
