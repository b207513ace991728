import type { GmView } from '@holmgang/protocol'
import { useTable } from '../table/store'

/** For screens that are shown only to a GM who is at the table. */
export function useGm(): GmView {
  return useTable((table) => table.view?.gm) as GmView
}
