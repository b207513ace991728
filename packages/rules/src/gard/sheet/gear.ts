// What a table's armoury holds for Gard, and what its fighters can do with their abilities between fights.
import { dice, roll } from '@holmgang/dice'
import * as z from 'zod/mini'
import { ok, refuse } from '../../engine/data/result'
import { nameSchema, wholeNumber } from '../../engine/data/schemas'
import { validate } from '../../engine/data/validate'
import type { GearRules, Remedies } from '../../engine/system'
import { succeeds } from '../round/rolls'
import { type Ability, afterUsing, usesLeft } from './ability'
import { RANGES } from './ranges'
import { armoury } from './ready'
import { abilitySchema, type Sheet, sheetSchema, weaponSchema } from './sheet'
import { WEAPONS } from './weapon'

const kind = <const Kind extends string>(name: Kind) => ({ kind: z.literal(name) })

const gearSchema = z.discriminatedUnion('kind', [
  z.safeExtend(weaponSchema, kind('weapon')),
  z.strictObject({
    ...kind('armour'),
    name: nameSchema,
    armour: wholeNumber(...RANGES.armour),
    bodyArmour: z.optional(wholeNumber(...RANGES.armour)),
  }),
  z.safeExtend(abilitySchema, kind('ability')),
])

export type GardGear = z.output<typeof gearSchema>

/** Gear of one kind, as a sheet holds it. */
export type GearOf<Kind extends GardGear['kind']> = Omit<Extract<GardGear, { kind: Kind }>, 'kind'>

const but = <Item extends { name: string }>(items: readonly Item[] | undefined, name: string) =>
  (items ?? []).filter((item) => item.name !== name)

/** A sheet has its armour as a number, so new armour takes the place of the old. Anything else replaces its namesake. */
function withGear(sheet: Sheet, gear: GardGear): Sheet {
  if (gear.kind === 'armour') return { ...sheet, armour: gear.armour, bodyArmour: gear.bodyArmour }
  if (gear.kind === 'weapon') {
    const { kind: _, ...weapon } = gear
    return { ...sheet, weapons: [weapon, ...but(sheet.weapons, gear.name)] }
  }
  const { kind: _, ...ability } = gear
  return { ...sheet, abilities: [...but(sheet.abilities, gear.name), ability] }
}

export const gear: GearRules<Sheet, GardGear> = {
  schema: gearSchema,
  carriedBy: ({ weapons, abilities = [] }) => [
    ...weapons.map((weapon) => ({ kind: 'weapon' as const, ...weapon })),
    ...abilities.map((ability) => ({ kind: 'ability' as const, ...ability })),
  ],
  given: (sheet, item) => validate(sheetSchema, withGear(sheet, item), sheet.name),
  taken(sheet, { kind, name }) {
    if (kind === 'weapon') return { ...sheet, weapons: but(sheet.weapons, name) }
    const { abilities, ...rest } = sheet
    const left = but(abilities, name)
    return left.length > 0 ? { ...rest, abilities: left } : rest
  },
  trialOf(item) {
    const plain = armoury.bearerOf(WEAPONS.broadsword)
    const { kind: _, ...weapon } = item.kind === 'weapon' ? item : { kind: 'weapon', ...WEAPONS.broadsword }
    return [
      { ...withGear(armoury.bearerOf(weapon), item), name: item.name },
      { ...plain, side: 'enemies' },
    ]
  },
}

const heals = ({ effect, reach }: Ability) => effect === 'heal' && reach !== 'enemy' && reach !== 'enemies'

export const remedies: Remedies<Sheet> = {
  usesOf: ({ abilities = [] }) =>
    abilities.map((ability) => ({
      name: ability.name,
      uses: ability.uses === undefined ? undefined : { now: usesLeft(ability), full: ability.uses },
      heals: heals(ability) ? (ability.reach === 'self' ? 'self' : 'anyone') : undefined,
    })),

  /** G45: between fights, a healing ability is used on one at a time. */
  use(name, user, target, draw) {
    const ability = user.abilities?.find((each) => each.name === name && heals(each))
    if (!ability || usesLeft(ability) === 0)
      return refuse('bad-ruling', `${user.name} has no "${name}" left to heal with`)
    if (user.dead || (user.wounds ?? 0) >= user.bodyPoints)
      return refuse('bad-ruling', `${user.name} is too hurt to heal anyone`)
    if (ability.reach === 'self' && target) return refuse('bad-ruling', `"${name}" is for ${user.name} alone`)
    const { wounds = 0, dead, name: patient } = target ?? user
    if (dead || wounds === 0) return refuse('bad-ruling', `${patient} has no wounds that can be healed`)

    const works = ability.roll === undefined || succeeds(draw(20), ability.roll)
    const healed = works ? Math.max(0, Math.min(wounds, roll(dice(ability.dice ?? '0'), draw).total)) : 0
    const spent = afterUsing(user, [name])
    const treated = { ...(target ?? spent), wounds: wounds - healed }
    return ok({ user: target ? spent : treated, target: target && treated, healed, works })
  },
}
