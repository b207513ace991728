import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed } from '../engine/data/schemas'
import { countSchema as count, termsSchema, totalSchema as total } from '../melee/schemas'
import { AIMS, AREAS, CARDS, DISTANCES, PARTS } from './choices'
import { faceSchema as face, swingShape } from './state'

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
