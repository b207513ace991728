import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed, wholeNumber } from '../../engine/data/schemas'
import type { Combatant, Melee } from '../../melee/melee'
import { type Checked, countSchema as count, termsSchema, totalSchema as total } from '../../melee/schemas'
import { AIMS, AREAS, BLOWS, CARDS, DISTANCES, PARTS, type Settings } from '../options'
import type { Sheet } from '../sheet/sheet'

const maybe = z.optional

export const fighterShape = {
  target: maybe(fighter),
  /** The name of the one that they last attacked with. */
  weapon: maybe(nameSchema),
  /** V13: a Toughness roll is due, or has been failed. */
  stun: maybe(z.enum(['threatened', 'stunned'])),
  /** These three last for a round. V5: a rank is the initiative total, and any rolls that broke a tie. */
  card: maybe(z.enum(CARDS)),
  rank: maybe(z.readonly(z.array(z.int()))),
  hasActed: maybe(z.boolean()),
}

const face = wholeNumber(1, 100)
const swingShape = { by: fighter, on: fighter, kind: z.enum(BLOWS) }

/** A blow, by the roll that it waits for. */
const blowSchema = z.discriminatedUnion('next', [
  z.strictObject({ ...swingShape, next: z.literal('attack'), aim: z.enum(AIMS) }),
  z.strictObject({ ...swingShape, next: z.literal('defence'), aim: z.enum(AIMS), against: face }),
  z.strictObject({ ...swingShape, next: z.literal('location'), aim: z.enum(AREAS) }),
  z.strictObject({ ...swingShape, next: z.literal('damage'), aim: z.enum(PARTS) }),
])

export const stateShape = {
  round: count,
  /** Counts initiative and Toughness rolls, to tell their decisions apart. */
  rolls: count,
  /** V4: by pair. One that is left out is at long range. */
  distances: z.record(z.string().check(z.regex(/^f\d{1,9} f\d{1,9}$/)), z.enum(DISTANCES)),
  blow: maybe(blowSchema),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Fray = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Blow = NonNullable<Fray['blow']>

const blow = { by: fighter, on: fighter }
const card = z.enum(CARDS)
const distance = z.enum(DISTANCES)
const part = z.enum(PARTS)

export const pairSchema = z.readonly(z.tuple([fighter, fighter]))

/** V1: a d100 against a skill. Its terms are difficulties, so a positive one is bad for the roller. */
const trial = z.strictObject({
  fighter,
  skill: z.int(),
  /** V3: the roller's offence or defence, and the foe's that meets it. */
  values: z.optional(z.strictObject({ own: z.int(), theirs: z.int() })),
  terms: termsSchema,
  needs: z.int(),
  face,
  passed: z.boolean(),
})

export const eventSchema = z.discriminatedUnion('type', [
  typed('roundBegan', { round: count }),
  typed('revealed', {
    round: count,
    pair: pairSchema,
    cards: z.readonly(z.tuple([card, card])),
    from: distance,
    to: distance,
  }),
  typed('placed', { pair: pairSchema, to: distance }),
  typed('ranked', { round: count, rolls: z.readonly(z.array(total)), again: z.boolean() }),

  typed('swung', { ...swingShape, round: count, weapon: nameSchema, aim: z.enum(AIMS) }),
  typed('attacked', { ...swingShape, aim: z.enum(AIMS), distance, trial }),
  /** `against` is the attack's face, which lies beside the defence's on the stage. */
  typed('defended', { ...swingShape, distance, trial, against: face }),
  typed('located', { ...blow, area: z.enum(AREAS), face, part }),
  typed('damaged', {
    ...blow,
    part,
    roll: total,
    /** V10 */
    weak: z.boolean(),
    points: count,
    /** V11: it took the part's last points. */
    spent: z.boolean(),
    /** It had none left before. */
    wasSpent: z.optional(z.literal(true)),
  }),
  /** One of the two left the fight before the blow was done. */
  typed('dropped', {}),

  typed('threatened', { fighter, cause: z.enum(['gm', 'blow']) }),
  typed('endured', { trial }),
  typed('stunRuled', { fighter, stunned: z.boolean() }),
  typed('attackLost', { fighter }),
])

export type Trial = z.output<typeof trial>
export type FrayEvent = z.output<typeof eventSchema>
export type EventOf<Type> = Extract<FrayEvent, { type: Type }>
