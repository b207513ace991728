import type { RosterEntry } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useTable } from './store'

const NOBODY: Readonly<Record<FighterId, RosterEntry>> = {}

export function useRoster(): Readonly<Record<FighterId, RosterEntry>> {
  return useTable((table) => table.view?.roster ?? NOBODY)
}

export function useNameOf(): (fighter: FighterId) => string {
  const roster = useRoster()
  return (fighter) => roster[fighter]?.name ?? '?'
}

/** In the order that they were made, whichever order they reached this browser in. */
export function inOrder<T extends { readonly id: FighterId }>(record: Readonly<Record<FighterId, T>>): T[] {
  return Object.values(record).sort((one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1)))
}
