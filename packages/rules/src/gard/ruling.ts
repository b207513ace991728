import * as z from 'zod/mini'
import { fighterIdSchema } from '../engine/schemas'
import { LADDER } from './ladder'
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS, type Settings } from './settings'

const someSettingsSchema = z.strictObject(
  Object.fromEntries(SETTING_NAMES.map((name) => [name, z.optional(z.enum(SETTINGS[name].options))])),
) as z.ZodMiniType<Partial<Settings>>

export const settingsSchema = z.pipe(
  someSettingsSchema,
  z.transform((some): Settings => ({ ...DEFAULT_SETTINGS, ...some })),
)

/** What the GM may lay down in the middle of a fight. */
export const rulingSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('adjust'),
    fighter: fighterIdSchema,
    track: z.enum(['guard', 'bodyPoints']),
    to: z.int(),
  }),
  z.strictObject({
    type: z.literal('place'),
    pair: z.readonly(z.tuple([fighterIdSchema, fighterIdSchema])),
    distance: z.enum(LADDER),
  }),
  z.strictObject({ type: z.literal('pronounce'), fighter: fighterIdSchema, dead: z.boolean() }),
  z.strictObject({ type: z.literal('settle'), settings: someSettingsSchema }),
])

export type Ruling = z.output<typeof rulingSchema>
