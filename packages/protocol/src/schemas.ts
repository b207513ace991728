import { fighterIdSchema, nameSchema, SYSTEM_IDS, wholeNumber } from '@holmgang/rules'
import * as z from 'zod/mini'
import { LIMITS } from './limits'

const short = z.string().check(z.maxLength(100))
const fighter = fighterIdSchema
const fight = z.int()
const system = z.enum(SYSTEM_IDS)

/** Browsers make their own keys, so that a lost answer can never lock anyone out. */
const key = z.string().check(z.regex(/^[\w-]{32,128}$/, 'expected 32 to 128 letters, digits, - or _'))

/** An option or faces. Which are legal is for the rules to say, and they quote back what they refuse. */
const given = z
  .unknown()
  .check(
    z.refine(
      (value) => [value].flat().every((part) => typeof part === 'string' || typeof part === 'number'),
      'expected an option, a face or a list of faces',
    ),
  )

export const credentialsSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('gm'), table: short, key }),
  z.object({ role: z.literal('player'), code: short, key }),
  z.object({ role: z.literal('spectator'), table: short, pass: short }),
])

export const newTableSchema = z.strictObject({ key, name: nameSchema, sample: z.optional(system) })

function command<const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape })
}

const commandSchema = z.discriminatedUnion('type', [
  command('takeSeat', { fighter }),
  command('freeSeat', { fighter }),
  command('answer', { prompt: short, answer: z.record(short, given) }),
  command('giveOrders', { fighter, orders: z.record(short, short) }),
  command('saveFighter', { fighter: z.optional(fighter), system, sheet: z.unknown() }),
  command('removeFighter', { fighter }),
  command('passDays', { days: wholeNumber(1, 3650) }),
  command('startFight', {
    system,
    settings: z.optional(z.unknown()),
    fighters: z.array(fighter).check(z.maxLength(LIMITS.fight)),
    pairs: z.optional(
      z.array(z.strictObject({ between: z.readonly(z.tuple([fighter, fighter])), distance: z.optional(short) })),
    ),
  }),
  command('rule', { fight, ruling: z.unknown() }),
  command('rematch', { fight }),
  command('closeFight', { fight }),
  command('renameTable', { name: nameSchema }),
  command('renewGmKey', { key }),
  command('renewWatchLink', {}),
])

/** The id is the sender's own. Sent again under the same id, a command still takes effect once. */
export const envelopeSchema = z.strictObject({
  id: z.string().check(z.minLength(1), z.maxLength(64)),
  command: commandSchema,
})

export type Credentials = z.output<typeof credentialsSchema>
export type NewTable = z.output<typeof newTableSchema>
export type Command = z.output<typeof commandSchema>
export type Envelope = z.output<typeof envelopeSchema>
