import * as z from 'zod/mini'
import { diceSchema, nameSchema, sideSchema, wholeNumber } from '../engine/schemas'
import { RANGES } from './ranges'
import { SKILLS, WEAPON_SKILLS } from './skills'
import { LENGTHS } from './weapon'

const weaponSchema = z.strictObject({
  name: nameSchema,
  length: z.enum(LENGTHS),
  skill: z.enum(WEAPON_SKILLS),
  damage: diceSchema,
  price: z.optional(wholeNumber(...RANGES.price)),
})

const weaponsSchema = z.array(weaponSchema).check(
  z.maxLength(RANGES.weapons[1]),
  z.superRefine((weapons, context) => {
    // The card names the weapon (G10), so two of one name could not be told apart.
    const twin = weapons.findIndex(({ name }, index) => weapons.findIndex((other) => other.name === name) < index)
    if (twin >= 0) context.addIssue({ code: 'custom', path: [twin, 'name'], message: 'two weapons share this name' })
  }),
)

export const sheetSchema = z.strictObject({
  name: nameSchema,
  side: sideSchema,
  agility: wholeNumber(...RANGES.attribute),
  intelligence: wholeNumber(...RANGES.attribute),
  bodyPoints: wholeNumber(...RANGES.bodyPoints),
  armour: z._default(wholeNumber(...RANGES.armour), 0),
  skills: z._default(z.partialRecord(z.enum(SKILLS), wholeNumber(...RANGES.skill)), {}),
  weapons: z._default(weaponsSchema, []),
  /** G5: body points still lost from earlier fights, and how many come back in a day. */
  wounds: z.optional(wholeNumber(...RANGES.wounds)),
  healing: z.optional(wholeNumber(...RANGES.healing)),
  dead: z.optional(z.boolean()),
})

export type Sheet = z.output<typeof sheetSchema>
