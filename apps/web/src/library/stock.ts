import type { GmView } from '@holmgang/protocol'
import type { Gear, Named, RuleSystem } from '@holmgang/rules'
import { use } from 'react'
import { fetchOnce } from '../browser/reachable'
import { useScreens } from '../contract/screens'
import type { GearScreens, Stock } from '../contract/stock'
import { useTable } from '../table/store'
import { language } from '../words/language'

export function stockOf(system: RuleSystem, ready: readonly Named[], LabWorker: Stock['LabWorker']): Stock {
  return { system, ready: ready.map((sheet) => system.named?.(sheet, language) ?? sheet), LabWorker }
}

/** Suspends until the present system's rules have been fetched. */
export function useStock(): Stock {
  return use(fetchOnce(useScreens().loadStock))
}

/** Suspends as `useStock` does. There are none for a system that has no armoury. */
export function useGearScreens(): GearScreens | undefined {
  const { loadGear } = useStock()
  return loadGear && use(fetchOnce(loadGear))
}

export function gearOf(gear: GmView['gear'], system: string): Gear[] {
  return (gear ?? []).filter((stocked) => stocked.system === system).map(({ item }) => item)
}

/** What the table's armoury holds for one system. Only the GM is sent any. */
export function useOwnGear(system: string): Gear[] {
  const gear = useTable((table) => table.view?.gm?.gear)
  return gearOf(gear, system)
}
