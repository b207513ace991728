import type { GmView } from '@holmgang/protocol'
import type { Gear } from '@holmgang/rules'
import { useTable } from '../table/store'

export function gearOf(gear: GmView['gear'], system: string): Gear[] {
  return (gear ?? []).filter((stocked) => stocked.system === system).map(({ item }) => item)
}

/** What the table's armoury holds for one system. Only the GM is sent any. */
export function useOwnGear(system: string): Gear[] {
  return gearOf(
    useTable((table) => table.view?.gm?.gear),
    system,
  )
}
