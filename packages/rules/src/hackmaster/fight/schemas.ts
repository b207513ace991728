import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed, wholeNumber } from '../../engine/data/schemas'
import type { Combatant, Melee } from '../../melee/melee'
import { type Checked, countSchema as count, termsSchema, totalSchema as total } from '../../melee/schemas'
import { ACTIONS, HITS, OPENINGS, RANGES, type Settings } from '../options'
import { reachSchema, type Sheet, weaponSchema } from '../sheet/sheet'

const maybe = z.optional

const busySchema = z.strictObject({ until: count, label: maybe(nameSchema) })

export const fighterShape = {
  /** The name of the one in hand, once it has been changed. */
  weapon: maybe(nameSchema),
  target: maybe(fighter),
  /** Only one who is in contact with a target has a coming blow. */
  nextBlow: maybe(count),
  /** H3: the second that the weapon's speed is counted from. One who is owed an opening blow has none. */
  countFrom: maybe(count),
  /** H2: the first second that initiative lets them act in. It is left out until they have come into the fight. */
  startsAt: maybe(count),
  /** H1 */
  busy: maybe(busySchema),
  stopAt: maybe(count),
  brokenOff: z.boolean(),
}

const swing = { by: fighter, on: fighter, with: weaponSchema }

export const stateShape = {
  /** The latest second that anything happened in. It is 0 as the sides close. */
  second: count,
  /** The blow that is being rolled, by the roll that it waits for. */
  blow: maybe(
    z.discriminatedUnion('next', [
      z.strictObject({ ...swing, next: z.literal('defence'), attack: total }),
      z.strictObject({ ...swing, next: z.literal('damage'), hit: z.enum(HITS) }),
    ]),
  ),
  /** H2: those who strike together with it, and whose blows are still to be rolled. */
  together: z.readonly(z.array(fighter)),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Combat = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Blow = NonNullable<Combat['blow']>

const blow = { by: fighter, on: fighter }

export const eventSchema = z.discriminatedUnion('type', [
  typed('started', { roll: total, second: count }),
  typed('engaged', {
    ...blow,
    nextBlow: count,
    opening: z.enum(OPENINGS),
    reach: z.readonly(z.tuple([reachSchema, reachSchema])),
  }),
  /** One who is parted `afresh` is a newcomer to the next foe. */
  typed('parted', { fighter, afresh: z.boolean() }),

  typed('attacked', {
    ...blow,
    second: count,
    with: weaponSchema,
    attack: total,
    nextBlow: count,
    together: z.readonly(z.array(fighter)),
  }),
  typed('defended', {
    ...blow,
    attack: total,
    defence: total,
    result: z.enum([...HITS, 'miss']),
    shielded: z.boolean(),
    margin: maybe(count),
  }),
  typed('damaged', {
    ...blow,
    hit: z.enum(HITS),
    roll: total,
    soaked: termsSchema,
    points: wholeNumber(0, RANGES.wound[1]),
  }),
  /** The blow that was being rolled comes to nothing, or that of one who was to strike together with it. */
  typed('dropped', { fighter: maybe(fighter) }),

  typed('stopCalled', { fighter, second: count }),
  typed('stopCalledOff', { fighter }),
  typed('stopped', { fighter, second: count }),
  /** It names a target or a weapon only if that is a new one. With a `recount` the coming blow is reckoned again. */
  typed('acted', {
    fighter,
    action: z.enum(ACTIONS),
    target: maybe(fighter),
    weapon: maybe(nameSchema),
    recount: z.boolean(),
  }),
  typed('busied', { fighter, seconds: count, busy: busySchema, nextBlow: maybe(count), countFrom: maybe(count) }),
  typed('rescheduled', { fighter, nextBlow: count }),
])

export type CombatEvent = Readonly<z.output<typeof eventSchema>>
export type EventOf<Type extends CombatEvent['type']> = Extract<CombatEvent, { type: Type }>
