import type { GardGear, GearOf } from '@holmgang/rules/gard'
import { useOwnGear } from '../../../library/stock'

/** The armoury's gear of one kind, as a sheet holds it. */
export function useOwn<Kind extends GardGear['kind']>(wanted: Kind): GearOf<Kind>[] {
  // The server has checked each against Gard's schema.
  return useOwnGear('gard').flatMap(({ kind, ...item }) => (kind === wanted ? (item as GearOf<Kind>) : []))
}

/** What can be added, by name: the first of each name, unless the sheet has one by that name. */
export function offered<Item extends { name: string }>(all: readonly Item[], carried: readonly Item[] = []) {
  const offers = new Map<string, Item>()
  for (const item of all) if (!offers.has(item.name)) offers.set(item.name, item)
  for (const { name } of carried) offers.delete(name.trim())
  return offers
}
