import * as z from 'zod/mini'
import { diceSchema, nameSchema, wholeNumber } from '../../engine/data/schemas'
import { listOf, meleeSheetShape, onceValid } from '../../melee/schemas'
import { MOST_WEAPONS, MOST_WOUNDS, RANGES, SHIELD_SIZES, STRENGTH } from '../options'

const bonus = wholeNumber(...RANGES.bonus)

/** In feet, and not always whole ones. */
export const reachSchema = z.number().check(z.gte(RANGES.reach[0]), z.lte(RANGES.reach[1]))

export const weaponSchema = z.strictObject({
  name: nameSchema,
  reach: reachSchema,
  speed: wholeNumber(...RANGES.speed),
  damage: diceSchema,
  /** H9: the book's smaller dice against a shield. */
  shieldDamage: z.optional(diceSchema),
})

const woundSchema = z
  .strictObject({
    points: wholeNumber(...RANGES.wound),
    /** H11: the days that it has had toward losing its next point. */
    rested: z.optional(wholeNumber(0, RANGES.wound[1])),
  })
  .check(
    z.refine(
      ({ points, rested = 0 }) => rested < points,
      onceValid('a wound that has rested as many days as it has points is a point smaller', ['rested']),
    ),
  )

/** A file may give a fresh wound as its points alone, which is how a scene's result lists it. */
const spelledOut = z.transform((wound: unknown) => (typeof wound === 'number' ? { points: wound } : wound))

export const sheetSchema = z.strictObject({
  ...meleeSheetShape,
  hitPoints: wholeNumber(...RANGES.hitPoints),
  attackBonus: z._default(bonus, 0),
  defenceBonus: z._default(bonus, 0),
  damageBonus: z._default(bonus, 0),
  /** H2: added to the d12, so lower is quicker. */
  initiative: z.optional(bonus),
  /** H10: only kept. The bonus that it gives is typed in by itself. */
  strength: z.optional(z.string().check(z.trim(), z.regex(STRENGTH, 'Strength is written like 14 or 14/32'))),
  armour: z.optional(
    z.strictObject({ reduction: z._default(wholeNumber(...RANGES.reduction), 0), defence: z._default(bonus, 0) }),
  ),
  shield: z.optional(z.enum(SHIELD_SIZES)),
  /** The first is in hand when a fight starts. */
  weapons: z._default(listOf(weaponSchema, MOST_WEAPONS), []).check(
    z.refine((weapons) => weapons.length > 0, 'a fighter needs a weapon, if only a fist'),
    z.refine((weapons) => new Set(weapons.map(({ name }) => name)).size === weapons.length, 'two weapons share a name'),
  ),
  wounds: z.optional(listOf(z.pipe(spelledOut, woundSchema), MOST_WOUNDS)),
})

export type Weapon = z.output<typeof weaponSchema>
export type Wound = z.output<typeof woundSchema>
export type Sheet = z.output<typeof sheetSchema>
