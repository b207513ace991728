import * as z from 'zod/mini'
import { diceSchema, lookSchema, nameSchema, sideSchema, wholeNumber } from '../../engine/data/schemas'
import { LONGEST_NAME, shortened } from '../../engine/side'
import type { Fighter } from '../battle/fighter'
import { SCOPES } from '../round/modifiers'
import { afterUsing, EFFECTS, REACHES, RETURNS, withSpent } from './ability'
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

/** G42–G45 */
export const abilitySchema = z
  .strictObject({
    name: nameSchema,
    reach: z.enum(REACHES),
    /** What a d20 must be at or under. Left out, it always works. */
    roll: z.optional(wholeNumber(...RANGES.skill)),
    effect: z.enum(EFFECTS),
    /** For damage and healing. */
    dice: z.optional(diceSchema),
    /** These three are for a modifier. */
    value: z.optional(wholeNumber(...RANGES.modifier)),
    on: z.optional(z.enum(SCOPES)),
    rounds: z.optional(wholeNumber(...RANGES.rounds)),
    /** Left out, there is no limit. */
    uses: z.optional(wholeNumber(...RANGES.uses)),
    /** Left out, spent uses come back with rest. */
    returns: z.optional(z.enum(RETURNS)),
    spent: z.optional(wholeNumber(0, RANGES.uses[1])),
  })
  .check(
    z.superRefine(({ effect, dice, value, uses = 0, spent = 0 }, context) => {
      const fault = (field: string, message: string) => context.addIssue({ code: 'custom', path: [field], message })
      if (effect !== 'modifier' && !dice) fault('dice', 'damage and healing need their dice')
      if (effect === 'modifier' && !value) fault('value', 'a modifier needs a value other than 0')
      if (spent > uses) fault('spent', 'no more can be spent than there are uses')
    }),
  )

/** A card names them (G10, G43), so two of one name could not be told apart. */
function namedApart(what: string) {
  return z.superRefine<{ name: string }[]>((items, context) => {
    const twin = items.findIndex(({ name }, index) => items.findIndex((other) => other.name === name) < index)
    if (twin >= 0) context.addIssue({ code: 'custom', path: [twin, 'name'], message: `two ${what} share this name` })
  })
}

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

const weaponsSchema = z
  .array(weaponSchema)
  .check(z.maxLength(RANGES.weapons[1]), z.overwrite(markThrownTwins), namedApart('weapons'))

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
  abilities: z.optional(z.array(abilitySchema).check(z.maxLength(RANGES.abilities[1]), namedApart('abilities'))),
  /** G49: the fighter takes no heed of morale. */
  fearless: z.optional(z.boolean()),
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

/** G5, G45: body points and spent uses carry over to the next fight. Guard does not. */
export function carryWounds({ sheet, bodyPoints, fate, used }: Fighter): Sheet {
  return { ...afterUsing(sheet, used), wounds: sheet.bodyPoints - bodyPoints, dead: fate === 'dead' }
}

/** G5: wounds heal by the day, at the sheet's rate. G45: a day is also a rest. */
export function heal(sheet: Sheet, days: number): Sheet {
  if (sheet.dead) return sheet
  const rested = withSpent(sheet, ({ returns, spent = 0 }) => (returns === 'never' ? spent : 0))
  if (!sheet.wounds) return rested
  return { ...rested, wounds: Math.max(0, sheet.wounds - days * (sheet.healing ?? DEFAULT_HEALING)) }
}

export function unharmed({ wounds: _, dead: __, ...sheet }: Sheet): Sheet {
  return withSpent(sheet, () => 0)
}
