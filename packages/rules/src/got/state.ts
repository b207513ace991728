import * as z from 'zod/mini'
import { fighterIdSchema as id, wholeNumber } from '../engine/data/schemas'
import type { Combatant, Melee } from '../melee/melee'
import { MODIFIER_RANGE } from '../melee/modifiers'
import { type Checked, countSchema as count, listOf } from '../melee/schemas'
import { BANDS } from './bands'
import { CIRCUMSTANCES, DOOMS, OUTCOMES, RISKS, VERDICTS } from './choices'
import { LONGEST_REASONS, LONGEST_TELLING, MOST_EXTRAS } from './ranges'
import type { Settings } from './settings'
import { harmSchema, type Sheet, scoreSchema, skillSchema as skill, wordsSchema } from './sheet'

const maybe = z.optional
const ids = z.readonly(z.array(id))
const opponents = z.readonly(z.array(id).check(z.minLength(1)))

export const circumstancesSchema = listOf(z.enum(CIRCUMSTANCES), CIRCUMSTANCES.length)

/** T4: any other modifier that the situation gives, with what it is for. */
const extraShape = { value: wholeNumber(...MODIFIER_RANGE), label: maybe(wordsSchema(LONGEST_REASONS)) }
export const extrasSchema = listOf(z.strictObject(extraShape), MOST_EXTRAS)

/** What a player declares before the roll. */
export const attemptSchema = z.strictObject({
  opponents,
  circumstances: circumstancesSchema,
  skill,
  extras: extrasSchema,
})

const strengthShape = { score: scoreSchema, skill, gm: z.int() }

/** A roll, with the numbers as they were when it was made. */
export const rollSchema = z.strictObject({
  number: count,
  fighter: id,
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

export const tellingSchema = z.strictObject({
  text: maybe(wordsSchema(LONGEST_TELLING)),
  outcome: maybe(z.enum(OUTCOMES)),
  /** T7: those who fall beside the first, over 20. */
  felled: ids,
})

export const harmShape = { fighter: id, text: harmSchema, verdict: z.enum(VERDICTS) }

const postSchema = z.strictObject({
  roll: rollSchema,
  telling: maybe(tellingSchema),
  /** A correction that changes the result asks for the telling again. */
  isTold: z.boolean(),
  harms: z.readonly(z.array(z.strictObject(harmShape))),
  /** Whom it took out of the fight, which is what a correction can take back. */
  fates: z.readonly(z.record(id, z.enum(['out', 'dead']))),
})

export const fighterShape = {
  /** Paces the autopilot. It counts their attempts, but one who is behind the others catches up. */
  round: count,
  /** The first of the opponents that they last chose. */
  target: maybe(id),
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

export function isSound({ fighters, posts, posted }: Thread): boolean {
  const named = [
    ...Object.values(fighters).flatMap(({ target, attempt }) => [target, ...(attempt?.opponents ?? [])]),
    ...Object.values(posts).flatMap(({ roll, telling, harms, fates }) => [
      ...[roll.fighter, ...roll.opponents, ...(telling?.felled ?? []), ...Object.keys(fates)],
      ...harms.map(({ fighter }) => fighter),
    ]),
  ]
  return (
    named.every((one) => !one || one in fighters) &&
    Object.entries(posts).every(([key, { roll }]) => key === String(roll.number) && roll.number <= posted) &&
    Object.values(fighters).every(({ id, latest }) => latest === undefined || posts[latest]?.roll.fighter === id)
  )
}
