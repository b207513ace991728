// The parts of the schemas that name no rule system. A browser checks a pack with these, without fetching every system.
import { fighterIdSchema as fighter, SIDES, wholeNumber } from '@holmgang/rules/engine'
import * as z from 'zod/mini'
import { LIMITS } from './limits'

export const short = z.string().check(z.maxLength(100))

export const text = (most: number) =>
  z.string().check(z.maxLength(most, { abort: true }), z.regex(/^\P{Cs}*$/u, 'the text is not valid Unicode'))

export const gmNoteSchema = text(LIMITS.noteLength)

const inAFight = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item).check(z.maxLength(LIMITS.fight)))

export const fighters = inAFight(fighter)

/** A `Lineup`, but for its system and that system's settings. */
export const castShape = {
  fighters,
  reserve: z.optional(fighters),
  pairs: z.optional(
    inAFight(z.strictObject({ between: z.readonly(z.tuple([fighter, fighter])), distance: z.optional(short) })),
  ),
  sides: z.optional(z.record(fighter, z.enum(SIDES))),
  extras: z.optional(z.record(fighter, wholeNumber(1, LIMITS.fight))),
}
