import { STOCK } from '@holmgang/rules/fantastic-defence'
import { fantasticDefence } from '@holmgang/rules/fantastic-defence/system'
import { stockOf } from '../../library/stock'
import LabWorker from './lab-worker?worker'

export const stock = stockOf(fantasticDefence, STOCK.ready, LabWorker)
