import * as z from 'zod/mini'
import { diceSchema, nameSchema, wholeNumber } from '../../engine/data/schemas'
import { listOf, meleeSheetShape, onceValid } from '../../melee/schemas'
import { ARTS, LONGEST_VALUES, MOST_WEAPONS, PARTS, RANGES } from '../options'
import { FACES, lastFace } from './body'
import { isTooManyDice, NO_VALUES, VALUES } from './weapon'

const maybe = z.optional
const skill = wholeNumber(...RANGES.skill)
const attribute = wholeNumber(...RANGES.attribute)
const byPart = (range: readonly [number, number]) => z.partialRecord(z.enum(PARTS), wholeNumber(...range))

const values = z._default(
  z
    .string()
    .check(z.trim(), z.maxLength(LONGEST_VALUES), z.regex(VALUES, 'expected offence and defence, such as 15/10')),
  NO_VALUES,
)

const table = byPart(RANGES.share).check(
  z.refine((shares) => lastFace(shares) === FACES, `the shares of a location table must add up to ${FACES}`),
)

const weaponSchema = z.strictObject({
  name: nameSchema,
  skill,
  long: values,
  short: values,
  damage: diceSchema,
  /** V10: what it requires. */
  strength: maybe(attribute),
  initiative: maybe(wholeNumber(...RANGES.initiative)),
  /** V9: its damage adds to the unarmed damage, as that of knuckledusters does. */
  adds: maybe(z.boolean()),
  twoHanded: maybe(z.boolean()),
})

const plainSheet = z.strictObject({
  ...meleeSheetShape,
  strength: attribute,
  toughness: attribute,
  unarmed: z.strictObject({ art: maybe(z.enum(ARTS)), skill, damage: diceSchema }),
  /** The first is in hand as a fight begins. */
  weapons: z._default(listOf(weaponSchema, MOST_WEAPONS), []),
  /** V11: the parts and tables that differ from the usual ones. */
  body: maybe(byPart(RANGES.points)),
  locations: maybe(z.strictObject({ any: maybe(table), high: maybe(table), low: maybe(table) })),
  wounds: maybe(byPart(RANGES.wounds)),
})

export type Weapon = z.output<typeof weaponSchema>
export type Sheet = z.output<typeof plainSheet>

export const sheetSchema = plainSheet.check(
  z.refine(
    (sheet) => [{ damage: sheet.unarmed.damage }, ...sheet.weapons].every((one) => !isTooManyDice(sheet, one)),
    onceValid('a blow would be too many dice to roll', ['unarmed', 'damage']),
  ),
)
