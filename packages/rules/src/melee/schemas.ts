import { dice, roll, withFaces } from '@holmgang/dice'
import * as z from 'zod/mini'
import {
  declarationSchema,
  diceSchema,
  fighterIdSchema as fighter,
  lookSchema,
  nameSchema,
  settingsSchemas,
  sideSchema,
  statusSchema,
  typed,
  wholeNumber,
} from '../engine/data/schemas'
import { FATES } from '../engine/side'
import type { RuleSystem } from '../engine/system'
import type { Facing, Melee } from './melee'
import type { MeleeRules } from './rules'
import { MODIFIER_RANGE, MOST_MODIFIERS, SCOPES } from './total'

/** The type of what a shape checks, so that a state is written down once. */
export type Checked<Shape extends z.core.$ZodShape> = Readonly<z.output<z.ZodMiniObject<Shape>>>

export function listOf<Item extends z.ZodMiniType>(item: Item, longest: number) {
  return z.readonly(z.array(item).check(z.maxLength(longest)))
}

/** For a check of how the parts go together. It is made only once each part is valid, and so may rely on that. */
export function onceValid(error: string, path: string[] = []): z.core.$ZodCustomParams {
  return { error, path, when: ({ issues }) => issues.length === 0 }
}

/** Rounds, seconds and the like. */
export const countSchema = wholeNumber(0, 1_000_000_000)

export const meleeSheetShape = { name: nameSchema, side: sideSchema, dead: z.optional(z.boolean()), look: lookSchema }

/** A name that is a key among the words, such as a term's or a track's. */
const keySchema = z.string().check(z.regex(/^[a-z][a-zA-Z-]{0,30}$/))

export const termsSchema = z.readonly(z.record(keySchema, z.int()))

export const totalSchema = z
  .strictObject({ fighter, dice: diceSchema, faces: z.readonly(z.array(z.int())), terms: termsSchema, total: z.int() })
  .check(
    z.refine(
      (total) => withFaces(total.faces, (draw) => roll(dice(total.dice), draw)).ok,
      onceValid('the faces do not fit the dice'),
    ),
  )

const modifierShape = {
  label: z.optional(nameSchema),
  value: wholeNumber(...MODIFIER_RANGE),
  on: z._default(z.enum(SCOPES), 'all'),
}

function isSound(rules: MeleeRules, melee: Melee<Facing>): boolean {
  const fighters = Object.entries(melee.fighters)
  const named = [...fighters.map(([, { target }]) => target), ...rules.namedIn(melee)]
  const fits = fighters.every(([key, { id }]) => key === id) && named.every((one) => !one || one in melee.fighters)
  return fits && (rules.isSound?.(melee) ?? true)
}

/** A system's own schemas, joined with what every melee has. */
export function meleeSchemas(rules: MeleeRules): RuleSystem['schemas'] {
  const { sheet, ...own } = rules.schemas
  const settings = settingsSchemas(rules.settings)
  const modifier = z.strictObject(modifierShape)
  const combatant = z.strictObject({
    id: fighter,
    sheet,
    status: statusSchema,
    modifiers: listOf(modifier, MOST_MODIFIERS),
    ...own.fighter,
  })

  return {
    sheet,
    settings: settings.whole,
    state: z
      .strictObject({ settings: settings.whole, fighters: z.record(fighter, combatant), ...own.state })
      .check(
        z.refine((melee) => isSound(rules, melee as Melee), onceValid('the parts of the fight do not fit together')),
      ),
    ruling: z.discriminatedUnion('type', [
      declarationSchema,
      typed('adjust', { fighter, track: keySchema, to: z.int() }),
      typed('revise', { fighter, sheet }),
      typed('modify', { fighter, ...modifierShape }),
      typed('unmodify', { fighter, index: z.int() }),
      typed('settle', { settings: settings.some }),
      own.ruling,
    ]),
    event: z.discriminatedUnion('type', [
      typed('fell', { fighter, status: z.enum(FATES) }),
      typed('declared', { fighter, status: statusSchema }),
      typed('entered', { fighter, sheet }),
      typed('revised', { fighter, sheet }),
      typed('adjusted', { fighter, track: keySchema, from: z.int(), to: z.int() }),
      typed('modified', { fighter, modifier }),
      typed('unmodified', { fighter, index: countSchema }),
      typed('settled', { settings: settings.some }),
      own.event,
    ]),
  }
}
