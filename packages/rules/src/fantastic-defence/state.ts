import * as z from 'zod/mini'
import { fighterIdSchema as id } from '../engine/data/schemas'
import type { Combatant, Melee } from '../melee/melee'
import { type Checked, countSchema as count, listOf, totalSchema as total } from '../melee/schemas'
import { BENEFITS, CONDITIONS, DAMAGE_KINDS } from './choices'
import { MOST_ATTACKS } from './ranges'
import type { Settings } from './settings'
import { attackSchema, type Sheet } from './sheet'

const maybe = z.optional

export const rankSchema = z.readonly(z.array(z.int()))
export const attacksSchema = listOf(attackSchema, MOST_ATTACKS)

export const fighterShape = {
  /** F1: the initiative total, the bonus, and any rolls that broke a tie. */
  rank: maybe(rankSchema),
  /** How many turns they have begun, and the round of the latest. */
  turns: count,
  lastRound: count,
  target: maybe(id),
  /** F4: the hit points at which they stopped bleeding. */
  stableAt: maybe(z.int()),
  /** Each with the last of their own turns that it holds for, or for `opened` and `exposed` the round. */
  conditions: z.partialRecord(z.enum(CONDITIONS), count),
}

const swing = { by: id, on: id, with: attackSchema }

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
  turn: maybe(z.strictObject({ fighter: id, attacks: attacksSchema, strains: z.boolean() })),
  blow: maybe(blowSchema),
  /** F7: a fantastic defence that is still to be made use of. */
  opening: maybe(z.strictObject({ defender: id, attacker: id, benefit: maybe(z.enum(BENEFITS)) })),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Combat = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Blow = NonNullable<Combat['blow']>
export type Turn = NonNullable<Combat['turn']>
export type Opening = NonNullable<Combat['opening']>

export function isSound({ fighters, turn, blow, opening }: Combat): boolean {
  const named = [turn?.fighter, blow?.by, blow?.on, opening?.defender, opening?.attacker]
  const targets = Object.values(fighters).map(({ target }) => target)
  return [...named, ...targets].every((one) => !one || one in fighters)
}
