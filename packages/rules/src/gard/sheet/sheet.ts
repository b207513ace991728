import * as z from 'zod/mini'
import { diceSchema, lookSchema, nameSchema, sideSchema, wholeNumber } from '../../engine/data/schemas'
import { LONGEST_NAME, shortened } from '../../engine/side'
import type { Fighter } from '../battle/fighter'
import { SIZES } from './body'
import { RANGES } from './ranges'
import { LEVEL_NAMES, SKILLS, WEAPON_SKILLS } from './skills'
import { isRanged, LENGTHS, type Weapon } from './weapon'

export const weaponSchema = z.strictObject({
  name: nameSchema,
  length: z.enum(LENGTHS),
  skill: z.enum([...WEAPON_SKILLS, 'spell']),
  /** G30: a spell's own skill value. */
  value: z.optional(wholeNumber(...RANGES.skill)),
  damage: diceSchema,
  /** G22: with two-valued gear, `damage` is against Guard and this is against the body. */
  bodyDamage: z.optional(diceSchema),
  price: z.optional(wholeNumber(...RANGES.price)),
})

const THROWN = ' (thrown)'

/** G30: a dagger may be listed twice. The card must tell the two apart, so the thrown one says that it is. */
export function markThrownTwins<Listed extends Weapon>(weapons: Listed[]): Listed[] {
  const inHand = weapons.filter((weapon) => !isRanged(weapon)).map(({ name }) => name)
  return weapons.map((weapon) =>
    isRanged(weapon) && inHand.includes(weapon.name)
      ? { ...weapon, name: shortened(weapon.name, LONGEST_NAME - THROWN.length) + THROWN }
      : weapon,
  )
}

const weaponsSchema = z.array(weaponSchema).check(
  z.maxLength(RANGES.weapons[1]),
  z.overwrite(markThrownTwins),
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
  /** G22: with two-valued gear, `armour` is against blows to Guard and this is against blows to the body. */
  bodyArmour: z.optional(wholeNumber(...RANGES.armour)),
  size: z.optional(z.enum(SIZES)),
  skills: z._default(z.partialRecord(z.enum(SKILLS), wholeNumber(...RANGES.skill)), {}),
  weapons: z._default(weaponsSchema, []),
  levels: z.optional(z.partialRecord(z.enum(LEVEL_NAMES), wholeNumber(...RANGES.level))),
  levelSkill: z.optional(z.enum(WEAPON_SKILLS)),
  /** G5: body points still lost from earlier fights, and how many come back in a day. */
  wounds: z.optional(wholeNumber(...RANGES.wounds)),
  healing: z.optional(wholeNumber(...RANGES.healing)),
  dead: z.optional(z.boolean()),
  look: lookSchema,
})

export type Sheet = z.output<typeof sheetSchema>

export const DEFAULT_HEALING = 1

/** G5: body points carry over to the next fight. Guard does not. */
export function carryWounds({ sheet, bodyPoints, fate }: Fighter): Sheet {
  return { ...sheet, wounds: sheet.bodyPoints - bodyPoints, dead: fate === 'dead' }
}

/** G5: they heal by the day, at the sheet's rate. */
export function heal(sheet: Sheet, days: number): Sheet {
  if (!sheet.wounds || sheet.dead) return sheet
  return { ...sheet, wounds: Math.max(0, sheet.wounds - days * (sheet.healing ?? DEFAULT_HEALING)) }
}
