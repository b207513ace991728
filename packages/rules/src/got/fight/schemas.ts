import * as z from 'zod/mini'
import { fighterIdSchema as fighter, typed, wholeNumber } from '../../engine/data/schemas'
import type { Combatant, Melee } from '../../melee/melee'
import { type Checked, countSchema as count, listOf } from '../../melee/schemas'
import { MODIFIER_RANGE } from '../../melee/total'
import {
  CIRCUMSTANCES,
  DOOMS,
  LONGEST_REASONS,
  LONGEST_TELLING,
  MOST_EXTRAS,
  OUTCOMES,
  RISKS,
  type Settings,
  VERDICTS,
} from '../options'
import { BANDS } from '../play/bands'
import { type Sheet, scoreSchema, skillSchema as skill, harmSchema as text, wordsSchema } from '../sheet/sheet'

const maybe = z.optional
const ids = z.readonly(z.array(fighter))
const opponents = z.readonly(z.array(fighter).check(z.minLength(1)))

export const circumstancesSchema = listOf(z.enum(CIRCUMSTANCES), CIRCUMSTANCES.length)

/** T4: any other modifier that the situation gives, with what it is for. */
const extraShape = { value: wholeNumber(...MODIFIER_RANGE), label: maybe(wordsSchema(LONGEST_REASONS)) }
export const extrasSchema = listOf(z.strictObject(extraShape), MOST_EXTRAS)

/** What a player declares before the roll. */
const attemptSchema = z.strictObject({
  opponents,
  circumstances: circumstancesSchema,
  skill,
  extras: extrasSchema,
})

const strengthShape = { score: scoreSchema, skill, gm: z.int() }

/** A roll, with the numbers as they were when it was made. */
const rollSchema = z.strictObject({
  number: count,
  fighter,
  opponents,
  circumstances: circumstancesSchema,
  /** T8: an opponent means to kill, and the roller does. */
  lethal: z.boolean(),
  ownLethal: maybe(z.literal(true)),
  own: z.strictObject({ ...strengthShape, extras: extrasSchema }),
  theirs: z.strictObject(strengthShape),
  face: wholeNumber(1, 20),
  total: z.int(),
  band: z.enum(BANDS),
  /** T8: the player's word on the d6, at a table that asks for it. It stands through any correction. */
  risk: maybe(z.enum(RISKS)),
  /** The d6 stands through any correction, but says nothing while the band has no use for it. */
  death: maybe(wholeNumber(1, 6)),
  doom: maybe(z.enum(DOOMS)),
  corrected: maybe(z.literal(true)),
})

const tellingSchema = z.strictObject({
  text: maybe(wordsSchema(LONGEST_TELLING)),
  outcome: maybe(z.enum(OUTCOMES)),
  /** T7: those who fall beside the first, over 20. */
  felled: ids,
})

const harmShape = { fighter, text, verdict: z.enum(VERDICTS) }

const postSchema = z.strictObject({
  roll: rollSchema,
  telling: maybe(tellingSchema),
  /** A correction that changes the result asks for the telling again. */
  isTold: z.boolean(),
  harms: z.readonly(z.array(z.strictObject(harmShape))),
  /** Whom it took out of the fight, which is what a correction can take back. */
  fates: z.readonly(z.record(fighter, z.enum(['out', 'dead']))),
})

export const fighterShape = {
  /** Paces the autopilot. It counts their attempts, but one who is behind the others catches up. */
  round: count,
  /** The first of the opponents that they last chose. */
  target: maybe(fighter),
  attempt: maybe(attemptSchema),
  /** The number of their latest post. */
  latest: maybe(count),
}

export const stateShape = {
  /** How many rolls have been made. */
  posted: count,
  posts: z.readonly(z.record(z.string(), postSchema)),
}

export type Fighter = Combatant<Sheet> & Checked<typeof fighterShape>
export type Thread = Melee<Fighter, Settings> & Checked<typeof stateShape>
export type Extra = Checked<typeof extraShape>
export type Strength = Checked<typeof strengthShape>
export type Attempt = z.output<typeof attemptSchema>
export type Roll = z.output<typeof rollSchema>
export type Telling = z.output<typeof tellingSchema>
export type Harm = Checked<typeof harmShape>
export type Post = z.output<typeof postSchema>

export function namedIn({ fighters, posts }: Thread): string[] {
  return [
    ...Object.values(fighters).flatMap(({ attempt }) => attempt?.opponents ?? []),
    ...Object.values(posts).flatMap(({ roll, telling, harms, fates }) => [
      ...[roll.fighter, ...roll.opponents, ...(telling?.felled ?? []), ...Object.keys(fates)],
      ...harms.map(({ fighter }) => fighter),
    ]),
  ]
}

export function isSound({ fighters, posts, posted }: Thread): boolean {
  return (
    Object.entries(posts).every(([key, { roll }]) => key === String(roll.number) && roll.number <= posted) &&
    Object.values(fighters).every(({ id, latest }) => latest === undefined || posts[latest]?.roll.fighter === id)
  )
}

const post = count

export const eventSchema = z.discriminatedUnion('type', [
  typed('engaged', { fighter, round: count, attempt: attemptSchema }),
  /** The roller, or the last of their opponents, left the fight before the die was thrown. */
  typed('lapsed', { fighter }),
  typed('rolled', { roll: rollSchema }),
  typed('risked', { post, fighter, risk: z.enum(RISKS) }),
  typed('doomed', { roll: rollSchema }),
  typed('corrected', { roll: rollSchema, was: z.enum(BANDS), retell: z.boolean() }),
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
