import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed } from '../engine/data/schemas'
import type { Fell } from '../melee/events'
import { countSchema as count, totalSchema as total } from '../melee/schemas'
import { ACTIONS, BENEFITS, CONDITIONS, DAMAGE_KINDS } from './choices'
import { attackSchema } from './sheet'
import { attacksSchema, rankSchema } from './state'

const maybe = z.optional
const blow = { by: fighter, on: fighter }
const condition = z.enum(CONDITIONS)

export const eventSchema = z.discriminatedUnion('type', [
  typed('ranked', { roll: total, rank: rankSchema, again: z.boolean() }),
  typed('reordered', { fighter, rank: rankSchema }),
  typed('roundBegan', { round: count }),
  typed('turnBegan', {
    fighter,
    round: count,
    action: z.enum(ACTIONS),
    target: maybe(fighter),
    attacks: attacksSchema,
    strains: z.boolean(),
  }),
  typed('turnEnded', { fighter }),
  typed('strained', { fighter }),
  typed('tended', { fighter }),
  typed('bled', { fighter, round: count, face: count, stable: z.boolean() }),

  /** A counter is made out of turn. */
  typed('swung', { ...blow, with: attackSchema, counter: z.boolean() }),
  typed('attacked', { ...blow, weapon: nameSchema, attack: total, fumbled: z.boolean() }),
  typed('defended', {
    ...blow,
    attack: total,
    defence: total,
    result: z.enum(['miss', 'hit', 'threat', 'twenty']),
  }),
  typed('confirmed', { ...blow, attack: total, second: total, result: z.enum(['half', 'none', 'fantastic']) }),
  typed('threatened', { ...blow, second: total, defence: total, critical: z.boolean() }),
  typed('damaged', { ...blow, roll: total, kind: z.enum(DAMAGE_KINDS), points: count }),
  /** One of the two left the fight before it was done. */
  typed('dropped', { what: z.enum(['blow', 'opening']) }),

  typed('benefitTaken', { ...blow, benefit: z.enum(BENEFITS) }),
  typed('contested', {
    ...blow,
    benefit: z.enum(['initiative', 'intimidate', 'diplomacy']),
    roll: total,
    against: maybe(total),
    result: z.enum(['won', 'lost', 'tied']),
  }),
  typed('afflicted', { fighter, condition, until: count }),
  typed('recovered', { fighter, condition }),
  typed('outpaced', { fighter, rank: rankSchema }),
])

export type CombatEvent = z.output<typeof eventSchema>
export type EventOf<Type> = Extract<CombatEvent, { type: Type }>
export type Happening = CombatEvent | Fell
