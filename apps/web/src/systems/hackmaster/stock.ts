import { STOCK } from '@holmgang/rules/hackmaster'
import { hackmaster } from '@holmgang/rules/hackmaster/system'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'

export const stock = stockOf(hackmaster, STOCK.ready, LabWorker)
