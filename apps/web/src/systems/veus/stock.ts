import { STOCK } from '@holmgang/rules/veus'
import { veus } from '@holmgang/rules/veus/system'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'

export const stock = stockOf(veus, STOCK.ready, LabWorker)
