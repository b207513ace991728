import { checkedPack, type Pack } from '@holmgang/files'
import { LIMITS, type LibraryEntry, type PreparedEncounter } from '@holmgang/protocol'
import { type FighterId, ok, refuse, SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import type { Side } from '@holmgang/rules/engine'
import type { TableEvent, TableState } from '../state'
import { gearKey, merged, namedKey } from './armoury'
import type { CommandOf, Context, Decided } from './context'
import { FIGHTING, groupByName, withIds } from './library'

const systemOf = (id: string) =>
  SYSTEM_IDS.includes(id) ? ok(systemNamed(id)) : refuse('invalid', `system: expected one of ${SYSTEM_IDS.join(', ')}`)

/** All of it or none. What has a namesake at the table is left out, unless it is to `replace` that. */
export function importPack({ table }: Context, { pack: json, replace = false }: CommandOf<'importPack'>): Decided {
  const pack = checkedPack(json, systemOf)
  if (!pack.ok) return pack
  const { system } = pack.value
  function joined<Item>(
    kept: readonly Item[] = [],
    brought: readonly Item[],
    keyOf: (item: Item) => string,
    most: number,
  ) {
    const taken = new Set(replace ? [] : kept.map(keyOf))
    return merged(
      kept,
      brought.filter((item) => !taken.has(keyOf(item))),
      keyOf,
      most,
    )
  }

  const fighters = shelved(table, pack.value, replace)
  if (!fighters.ok) return fighters
  const { entries, ids, strays } = fighters.value
  const prepared = pack.value.encounters.map((encounter) => renumbered({ ...encounter, system }, ids, strays))
  const encounters = joined(table.encounters, prepared, namedKey, LIMITS.encounters)
  if (!encounters.ok) return encounters
  const gear = joined(
    table.gear,
    pack.value.gear.map((item) => ({ system, item })),
    gearKey,
    LIMITS.gear,
  )
  if (!gear.ok) return gear
  const presets = joined(
    table.presets,
    pack.value.presets.map((preset) => ({ system, ...preset })),
    namedKey,
    LIMITS.presets,
  )
  if (!presets.ok) return presets

  const added = encounters.value.filter((encounter) => prepared.includes(encounter))
  return ok([
    { type: 'fightersSaved', entries },
    ...added.map((encounter): TableEvent => ({ type: 'encounterSaved', encounter })),
    { type: 'set', to: { gear: gear.value, presets: presets.value } },
  ])
}

/**
 * The entries to save, and the id that each of the pack's fighters has at this table. `strays` has the pack's side
 * for those whose kept namesake is on the other.
 */
function shelved(table: TableState, { system, fighters }: Pack, replace: boolean) {
  const unmatched = groupByName(Object.values(table.library).filter((entry) => entry.system === system))
  const namesakes = fighters.map(({ sheet }) => unmatched.get(sheet.name)?.shift())
  if (replace && namesakes.some((entry) => entry && table.current?.cast.includes(entry.id))) return FIGHTING
  const made = withIds(
    table,
    system,
    fighters.flatMap(({ sheet }, at) => (namesakes[at] ? [] : sheet)),
  )
  if (!made.ok) return made

  const [ids, entries] = [new Map<FighterId, FighterId>(), [] as LibraryEntry[]]
  const strays = new Map<FighterId, Side>()
  for (const [at, { id, sheet, note }] of fighters.entries()) {
    const entry = namesakes[at] ?? (made.value.shift() as LibraryEntry)
    ids.set(id, entry.id)
    if (replace || !namesakes[at]) entries.push({ ...entry, sheet, note: note ?? entry.note })
    else if (entry.sheet.side !== sheet.side) strays.set(id, sheet.side)
  }
  return ok({ entries, ids, strays })
}

function renumbered(
  encounter: PreparedEncounter,
  ids: ReadonlyMap<FighterId, FighterId>,
  strays: ReadonlyMap<FighterId, Side>,
): PreparedEncounter {
  const { fighters, reserve, pairs, sides, extras } = encounter
  const idOf = (id: FighterId) => ids.get(id) as FighterId
  const rekeyed = <Value>(record: Readonly<Record<FighterId, Value>> | undefined) =>
    record && Object.fromEntries(Object.entries(record).map(([id, value]) => [idOf(id), value]))
  const crossing = [...strays].filter(([id]) => fighters.includes(id) || reserve?.includes(id))
  return {
    ...encounter,
    fighters: fighters.map(idOf),
    reserve: reserve?.map(idOf),
    pairs: pairs?.map(({ between: [one, other], distance }) => ({
      between: [idOf(one), idOf(other)] as const,
      distance,
    })),
    sides: rekeyed(crossing.length > 0 ? { ...Object.fromEntries(crossing), ...sides } : sides),
    extras: rekeyed(extras),
  }
}
