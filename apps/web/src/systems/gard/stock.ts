import { READY, weaponTitle } from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'
import { t } from './words'

export const stock = {
  ...stockOf(gard, Object.values(READY), LabWorker),
  weaponTitle: (name: string) => weaponTitle(t, name),
}
