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
