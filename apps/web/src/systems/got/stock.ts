import { STOCK } from '@holmgang/rules/got'
import { got } from '@holmgang/rules/got/system'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'

export const stock = stockOf(got, STOCK.ready, LabWorker)
