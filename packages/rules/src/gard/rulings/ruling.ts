import * as z from 'zod/mini'
import {
  declarationSchema,
  fighterIdSchema as fighter,
  nameSchema,
  settingsSchemas,
  typed,
  wholeNumber,
} from '../../engine/data/schemas'
import { POST_DISTANCES } from '../battle/fighter'
import { RUNGS } from '../round/ladder'
import { DURATIONS, SCOPES } from '../round/modifiers'
import { GROUNDS, SETTINGS } from '../settings'
import { PARTS } from '../sheet/body'
import { RANGES } from '../sheet/ranges'
import { sheetSchema } from '../sheet/sheet'

export const { some: someSettingsSchema, whole: settingsSchema } = settingsSchemas(SETTINGS)

export const trackSchema = z.enum(['guard', 'bodyPoints', ...PARTS, 'ground'])

const pair = z.readonly(z.tuple([fighter, fighter]))
const distance = z.enum(RUNGS)

/** What the GM may lay down in the middle of a fight. */
export const rulingSchema = z.discriminatedUnion('type', [
  typed('adjust', { fighter, track: trackSchema, to: z.int() }),
  /** Damage, which wears Guard before the body and meets no armour. Below zero it heals the body. */
  typed('harm', { fighter, points: z.int() }),
  typed('revise', { fighter, sheet: sheetSchema }),
  typed('place', { pair, distance }),
  /** With no fighter, nobody has the lead. */
  typed('lead', { pair, fighter: z.optional(fighter) }),
  declarationSchema,
  typed('disarm', { fighter, weapon: nameSchema, dropped: z._default(z.boolean(), true) }),
  typed('modify', {
    fighter,
    label: z.optional(nameSchema),
    value: wholeNumber(...RANGES.modifier),
    on: z._default(z.enum(SCOPES), 'all'),
    lasts: z._default(z.enum(DURATIONS), 'round'),
  }),
  typed('unmodify', { fighter, index: z.int() }),
  typed('hiddenAttack', { fighter }),
  typed('rally', { fighter, ally: fighter, points: wholeNumber(1, 99) }),
  typed('join', { fighter, opponent: fighter, distance: z.optional(distance) }),
  /** The fighter leaves every opponent, and any join that was planned. */
  typed('free', { fighter }),
  typed('pairAll', {}),
  /** A third man moves to the sub-fight of the fighter `near`, or to another distance. */
  typed('post', { fighter, near: z.optional(fighter), distance: z.optional(z.enum(POST_DISTANCES)) }),
  typed('settle', { settings: someSettingsSchema }),
  /** G39: one fighter's own ground, as for a wall. With none, the setting's holds again. */
  typed('ground', { fighter, ground: z.optional(z.literal(GROUNDS)) }),
  /** G41: the fighter gives up the whole match. */
  typed('concede', { fighter }),
])

export type Ruling = z.output<typeof rulingSchema>
export type RulingOf<Type> = Extract<Ruling, { type: Type }>
