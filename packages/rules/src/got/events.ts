import * as z from 'zod/mini'
import { fighterIdSchema as fighter, typed } from '../engine/data/schemas'
import { countSchema as count } from '../melee/schemas'
import { BANDS } from './bands'
import { RISKS } from './choices'
import { harmSchema as text } from './sheet'
import { attemptSchema, harmShape, rollSchema as roll, tellingSchema } from './state'

const post = count

export const eventSchema = z.discriminatedUnion('type', [
  typed('engaged', { fighter, round: count, attempt: attemptSchema }),
  /** The roller, or the last of their opponents, left the fight before the die was thrown. */
  typed('lapsed', { fighter }),
  typed('rolled', { roll }),
  typed('risked', { post, fighter, risk: z.enum(RISKS) }),
  typed('doomed', { roll }),
  typed('corrected', { roll, was: z.enum(BANDS), retell: z.boolean() }),
  /** What a post does to a fighter, or after a correction no longer does. */
  typed('befell', { post, fighter, status: z.enum(['standing', 'out', 'dead']) }),
  typed('narrated', { post, fighter, telling: tellingSchema }),

  typed('inflicted', { post, by: fighter, ...harmShape }),
  typed('judged', { post, fighter, text, granted: z.boolean() }),
  typed('harmed', { fighter, text }),
  typed('healed', { fighter, index: count, text }),
  typed('intended', { fighter, lethal: z.boolean() }),
])

export type ThreadEvent = z.output<typeof eventSchema>
export type EventOf<Type> = Extract<ThreadEvent, { type: Type }>
