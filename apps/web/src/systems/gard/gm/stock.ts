import { READY } from '@holmgang/rules/gard/ready'
import { gard } from '@holmgang/rules/gard/system'
import { language } from '../../../words/language'
import type { Stock } from '../../contract'

export const stock: Stock = { system: gard, ready: Object.values(READY).map((sheet) => gard.named(sheet, language)) }
