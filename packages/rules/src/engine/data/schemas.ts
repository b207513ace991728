import { parseDice } from '@holmgang/dice'
import * as z from 'zod/mini'
import { LOOK_PARTS, type Look, SHAPES } from '../look'
import { defaultsOf, type SettingsOf, type SettingTable } from '../settings'
import { FATES, LONGEST_NAME, SIDES } from '../side'

export const nameSchema = z.string().check(
  z.trim(),
  z.minLength(1, 'a name is needed'),
  z.maxLength(LONGEST_NAME, `a name has at most ${LONGEST_NAME} characters`),
  // Control characters could repaint a terminal, and half a surrogate pair cannot be stored.
  z.refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'a name cannot hold control characters'),
)

export const sideSchema = z.enum(SIDES)

const MOST_SHAPES = 20

export const lookSchema = z.optional(
  z.strictObject({
    ...Object.fromEntries(Object.entries(LOOK_PARTS).map(([part, options]) => [part, z.optional(z.enum(options))])),
    shapes: z.optional(
      z
        .array(z.strictObject({ name: nameSchema, shape: z.enum(SHAPES) }))
        .check(z.minLength(1), z.maxLength(MOST_SHAPES)),
    ),
  }) as z.ZodMiniType<Look>,
)

export const fighterIdSchema = z.string().check(z.regex(/^f\d{1,9}$/, 'expected a fighter id, such as f1'))

export const statusSchema = z.enum(['standing', ...FATES])

export const declarationSchema = typed('declare', { fighter: fighterIdSchema, status: statusSchema })

export const diceSchema = z.string().check(
  z.trim(),
  z.superRefine((text, context) => {
    const parsed = parseDice(text)
    if (!parsed.ok) context.addIssue({ code: 'custom', message: parsed.problem.message, input: text })
  }),
)

export function wholeNumber(least: number, most: number) {
  return z.int().check(z.gte(least), z.lte(most))
}

/** One member of a union that is told apart by `type`. */
export function typed<const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape })
}

/** For a change to some settings, and for all of them with the defaults filled in. */
export function settingsSchemas<Table extends SettingTable>(table: Table) {
  const shape = Object.entries(table).map(([name, { options }]) => [name, z.optional(z.literal(options))])
  const some = z.strictObject(Object.fromEntries(shape)) as z.ZodMiniType<Partial<SettingsOf<Table>>>
  const filled = z.transform(
    (given: Partial<SettingsOf<Table>>): SettingsOf<Table> => ({ ...defaultsOf(table), ...given }),
  )
  return { some, whole: z.pipe(some, filled) }
}
