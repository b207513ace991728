import { parseDice } from '@holmgang/dice'
import * as z from 'zod/mini'
import { diceSchema, nameSchema, wholeNumber } from '../../engine/data/schemas'
import { listOf, meleeSheetShape, onceValid } from '../../melee/schemas'
import { MOST_ATTACKS, RANGES } from '../options'
import { criticalDice } from './numbers'

const bonus = wholeNumber(...RANGES.bonus)

export const attackSchema = z
  .strictObject({
    name: nameSchema,
    bonus,
    /** Its bonus as a turn's only attack, where that differs, as with a weapon in each hand. */
    alone: z.optional(bonus),
    damage: diceSchema,
    /** The lowest natural roll that threatens a critical. */
    threat: z._default(wholeNumber(...RANGES.threat), 20),
    multiplier: z._default(wholeNumber(...RANGES.multiplier), 2),
  })
  .check(
    z.refine(
      (attack) => parseDice(criticalDice(attack)).ok,
      onceValid('a critical would be too many dice to roll', ['damage']),
    ),
  )

export const sheetSchema = z.strictObject({
  ...meleeSheetShape,
  /** F6: one whose natural 20s count. Left out, it goes by the side. */
  hero: z.optional(z.boolean()),
  hitPoints: wholeNumber(...RANGES.hitPoints),
  wounds: z.optional(wholeNumber(...RANGES.wounds)),
  /** As written, with its fixed 10 and the Dexterity bonus. */
  armourClass: wholeNumber(...RANGES.armourClass),
  dexterityBonus: z._default(bonus, 0),
  initiative: z._default(bonus, 0),
  /** Those of a full attack, in order. */
  attacks: z._default(listOf(attackSchema, MOST_ATTACKS), []),
  /** Or Hit Dice. */
  level: z.optional(wholeNumber(...RANGES.level)),
  wisdomBonus: z.optional(bonus),
  intimidate: z.optional(bonus),
  diplomacy: z.optional(bonus),
})

export type Attack = z.output<typeof attackSchema>
export type Sheet = z.output<typeof sheetSchema>
