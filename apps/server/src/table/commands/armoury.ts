// What a table keeps of its own making besides fighters and encounters: gear, and named settings.
import { LIMITS, type NamedPreset, type RefusalCode, type StockedGear } from '@holmgang/protocol'
import { ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import type { CommandOf, Context, Decided } from './context'

export const gearKey = ({ system, item: { kind, name } }: StockedGear) => JSON.stringify([system, kind, name])
export const namedKey = ({ system, name }: Pick<NamedPreset, 'system' | 'name'>) => JSON.stringify([system, name])

/** The newcomers take the places of their namesakes, and the rest of them go last. */
export function merged<Item>(
  kept: readonly Item[],
  newcomers: readonly Item[],
  keyOf: (item: Item) => string,
  most: number,
): Result<Item[], RefusalCode> {
  const all = [...new Map([...kept, ...newcomers].map((item) => [keyOf(item), item])).values()]
  return all.length > most ? refuse('library-full', `a table holds ${most} of these`, { is: 'tooMany', most }) : ok(all)
}

/** `replaces` is the name that it had, if it is being renamed. */
export function saveGear({ table }: Context, { system, item: raw, replaces }: CommandOf<'saveGear'>): Decided {
  const rules = systemNamed(system).gear
  if (!rules) return refuse('invalid', `${system} has no gear of its own`)
  const item = validate(rules.schema, raw, 'item')
  if (!item.ok) return item
  const old = gearKey({ system, item: { ...item.value, name: replaces ?? item.value.name } })
  const saved = { system, item: item.value }
  const renamed = (table.gear ?? []).map((each) => (gearKey(each) === old ? saved : each))
  const gear = merged(renamed, [saved], gearKey, LIMITS.gear)
  return gear.ok ? ok([{ type: 'set', to: { gear: gear.value } }]) : gear
}

export function removeGear({ table }: Context, { system, kind, name }: CommandOf<'removeGear'>): Decided {
  const gone = gearKey({ system, item: { kind, name } })
  return ok([{ type: 'set', to: { gear: table.gear?.filter((each) => gearKey(each) !== gone) } }])
}

export function savePreset({ table }: Context, { system, name, settings: raw }: CommandOf<'savePreset'>): Decided {
  const settings = validate(systemNamed(system).schemas.settings, raw, 'settings')
  if (!settings.ok) return settings
  const presets = merged(table.presets ?? [], [{ system, name, settings: settings.value }], namedKey, LIMITS.presets)
  return presets.ok ? ok([{ type: 'set', to: { presets: presets.value } }]) : presets
}

export function removePreset({ table }: Context, command: CommandOf<'removePreset'>): Decided {
  return ok([{ type: 'set', to: { presets: table.presets?.filter((each) => namedKey(each) !== namedKey(command)) } }])
}
