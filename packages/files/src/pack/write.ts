import { type LibraryEntry, type NamedPreset, type PreparedEncounter, withOnly } from '@holmgang/protocol'
import type { FighterId, Gear, RuleSystem } from '@holmgang/rules'
import { PACK_FORMAT, VERSIONS } from '../kind'
import type { Pack } from './read'

/** All of one system. */
export interface PackParts {
  readonly gear: readonly Gear[]
  /** With everyone whom the encounters send in. */
  readonly fighters: readonly LibraryEntry[]
  readonly encounters: readonly PreparedEncounter[]
  readonly presets: readonly NamedPreset[]
}

/** The text of a pack. Its fighters are unharmed, since their wounds belong to this table's story. */
export function writePack(system: RuleSystem, { gear, fighters, encounters, presets }: PackParts): string {
  const pack: Pack = {
    format: PACK_FORMAT,
    version: VERSIONS.pack,
    system: system.id,
    gear: [...gear],
    fighters: fighters.map(({ id, sheet, note }) => ({ id, sheet: system.unharmed(sheet), note })),
    encounters: encounters.map(packed),
    presets: presets.map(({ name, settings }) => ({ name, settings })),
  }
  return `${JSON.stringify(pack, null, 2)}\n`
}

export function castOf({ fighters, reserve = [] }: Pick<PreparedEncounter, 'fighters' | 'reserve'>): FighterId[] {
  return [...fighters, ...reserve]
}

/** An encounter may still speak of a fighter who has left it. */
function packed({ system: _, ...encounter }: PreparedEncounter): Pack['encounters'][number] {
  const cast = castOf(encounter)
  return withOnly(encounter, (id) => cast.includes(id))
}
