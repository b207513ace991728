import * as z from 'zod/mini'
import { fighterIdSchema as id, nameSchema, wholeNumber } from '../engine/data/schemas'
import type { Combatant, Melee } from '../melee/melee'
import { type Checked, countSchema as count } from '../melee/schemas'
import { AIMS, AREAS, BLOWS, CARDS, DISTANCES, PARTS } from './choices'
import type { Settings } from './settings'
import type { Sheet } from './sheet'

const maybe = z.optional

export const fighterShape = {
  target: maybe(id),
  /** The name of the one that they last attacked with. */
  weapon: maybe(nameSchema),
  /** V13: a Toughness roll is due, or has been failed. */
  stun: maybe(z.enum(['threatened', 'stunned'])),
  /** These three last for a round. V5: a rank is the initiative total, and any rolls that broke a tie. */
  card: maybe(z.enum(CARDS)),
  rank: maybe(z.readonly(z.array(z.int()))),
  hasActed: maybe(z.boolean()),
}

export const faceSchema = wholeNumber(1, 100)
export const swingShape = { by: id, on: id, kind: z.enum(BLOWS) }

/** A blow, by the roll that it waits for. */
const blowSchema = z.discriminatedUnion('next', [
  z.strictObject({ ...swingShape, next: z.literal('attack'), aim: z.enum(AIMS) }),
  z.strictObject({ ...swingShape, next: z.literal('defence'), aim: z.enum(AIMS), against: faceSchema }),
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

export function isSound({ fighters, blow }: Fray): boolean {
  const named = [blow?.by, blow?.on, ...Object.values(fighters).map(({ target }) => target)]
  return named.every((one) => !one || one in fighters)
}
