import { gardRosterWith, READY } from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'
import type { Stock } from '../../contract/stock'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'

export const stock: Stock = {
  ...stockOf(gard, Object.values(READY), LabWorker),
  loadGear: async () => (await import('./sheet/armoury')).gearScreens(),
  rosterWith: gardRosterWith,
}
