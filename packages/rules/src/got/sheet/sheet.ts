import * as z from 'zod/mini'
import { nameSchema, wholeNumber } from '../../engine/data/schemas'
import { isPlainText } from '../../engine/prompts/answer'
import { listOf, meleeSheetShape } from '../../melee/schemas'
import { LONGEST_HARM, MOST_HARMS, SCORE_RANGE, SKILLS } from '../options'

export function wordsSchema(longest: number) {
  return z
    .string()
    .check(
      z.trim(),
      z.minLength(1, 'some words are needed'),
      z.maxLength(longest, `at most ${longest} characters fit`),
      z.refine(isPlainText, 'words cannot hold control characters'),
    )
}

export const scoreSchema = wholeNumber(...SCORE_RANGE)
export const skillSchema = z.enum(SKILLS)
export const harmSchema = wordsSchema(LONGEST_HARM)

export const sheetSchema = z.strictObject({
  ...meleeSheetShape,
  score: scoreSchema,
  weapon: z.optional(z.strictObject({ name: z.optional(nameSchema), skill: z._default(skillSchema, 'ordinary') })),
  /** T8: they mean to kill. */
  lethal: z.optional(z.boolean()),
  /** There are no hit points: lasting harm is kept in words. */
  harms: z.optional(listOf(z.strictObject({ text: harmSchema }), MOST_HARMS)),
})

export type Sheet = z.output<typeof sheetSchema>
