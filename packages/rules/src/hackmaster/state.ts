import * as z from 'zod/mini'
import { fighterIdSchema as id, nameSchema } from '../engine/data/schemas'
import type { Combatant, Melee } from '../melee/melee'
import { type Checked, countSchema as second, totalSchema } from '../melee/schemas'
import { HITS } from './choices'
import type { Settings } from './settings'
import { type Sheet, weaponSchema } from './sheet'

const maybe = z.optional

export const busySchema = z.strictObject({ until: second, label: maybe(nameSchema) })

export const fighterShape = {
  /** The name of the one in hand, once it has been changed. */
  weapon: maybe(nameSchema),
  target: maybe(id),
  /** Only one who is in contact with a target has a coming blow. */
  nextBlow: maybe(second),
  /** H3: the second that the weapon's speed is counted from. One who is owed an opening blow has none. */
  countFrom: maybe(second),
  /** H2: the first second that initiative lets them act in. It is left out until they have come into the fight. */
  startsAt: maybe(second),
  /** H1 */
  busy: maybe(busySchema),
  stopAt: maybe(second),
  brokenOff: z.boolean(),
}

const swing = { by: id, on: id, with: weaponSchema }

export const stateShape = {
  /** The latest second that anything happened in. It is 0 as the sides close. */
  second,
  /** The blow that is being rolled, by the roll that it waits for. */
  blow: maybe(
    z.discriminatedUnion('next', [
      z.strictObject({ ...swing, next: z.literal('defence'), attack: totalSchema }),
      z.strictObject({ ...swing, next: z.literal('damage'), hit: z.enum(HITS) }),
    ]),
  ),
  /** H2: those who strike together with it, and whose blows are still to be rolled. */
  together: z.readonly(z.array(id)),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Combat = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Blow = NonNullable<Combat['blow']>

export function isSound({ fighters, second: now, blow, together }: Combat): boolean {
  const all = Object.values(fighters)
  const named = [blow?.by, blow?.on, ...together, ...all.map(({ target }) => target)]
  return (
    named.every((one) => !one || one in fighters) &&
    all.every(({ nextBlow, target }) => nextBlow === undefined || (nextBlow >= now && !!target))
  )
}
