import * as z from 'zod/mini'
import { fighterIdSchema as fighter, nameSchema, typed } from '../../engine/data/schemas'
import type { Fell } from '../../melee/events'
import type { Combatant, Melee } from '../../melee/melee'
import { type Checked, countSchema as count, listOf, totalSchema as total } from '../../melee/schemas'
import { ACTIONS, BENEFITS, CONDITIONS, DAMAGE_KINDS, MOST_ATTACKS, type Settings } from '../options'
import { attackSchema, type Sheet } from '../sheet/sheet'

const maybe = z.optional

const rankSchema = z.readonly(z.array(z.int()))
const attacksSchema = listOf(attackSchema, MOST_ATTACKS)

export const fighterShape = {
  /** F1: the initiative total, the bonus, and any rolls that broke a tie. */
  rank: maybe(rankSchema),
  /** How many turns they have begun, and the round of the latest. */
  turns: count,
  lastRound: count,
  target: maybe(fighter),
  /** F4: the hit points at which they stopped bleeding. */
  stableAt: maybe(z.int()),
  /** Each with the last of their own turns that it holds for, or for `opened` and `exposed` the round. */
  conditions: z.partialRecord(z.enum(CONDITIONS), count),
}

const swing = { by: fighter, on: fighter, with: attackSchema }

/** A blow, by the roll that it waits for. */
const blowSchema = z.discriminatedUnion('next', [
  z.strictObject({ ...swing, next: z.literal('attack') }),
  z.strictObject({ ...swing, next: z.literal('defence'), attack: total }),
  z.strictObject({ ...swing, next: z.enum(['confirm', 'critical']), attack: total, defence: total }),
  z.strictObject({ ...swing, next: z.literal('damage'), kind: z.enum(DAMAGE_KINDS) }),
])

export const stateShape = {
  round: count,
  /** Counts blows and contests, to tell their decisions apart. */
  moves: count,
  /** The turn that has begun, with the attacks that are left of it. */
  turn: maybe(z.strictObject({ fighter, attacks: attacksSchema, strains: z.boolean() })),
  blow: maybe(blowSchema),
  /** F7: a fantastic defence that is still to be made use of. */
  opening: maybe(z.strictObject({ defender: fighter, attacker: fighter, benefit: maybe(z.enum(BENEFITS)) })),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Combat = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Blow = NonNullable<Combat['blow']>
export type Turn = NonNullable<Combat['turn']>
export type Opening = NonNullable<Combat['opening']>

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
