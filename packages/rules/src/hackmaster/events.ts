import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed, wholeNumber } from '../engine/data/schemas'
import { countSchema as count, termsSchema, totalSchema as total } from '../melee/schemas'
import { ACTIONS, HITS, OPENINGS } from './choices'
import { RANGES } from './ranges'
import { reachSchema, weaponSchema } from './sheet'
import { busySchema } from './state'

const maybe = z.optional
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
