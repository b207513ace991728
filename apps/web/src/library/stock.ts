import type { Named, RuleSystem } from '@holmgang/rules'
import type { Stock } from '../contract/stock'
import { language } from '../words/language'

export function stockOf(system: RuleSystem, ready: readonly Named[], LabWorker: Stock['LabWorker']): Stock {
  return { system, ready: ready.map((sheet) => system.named?.(sheet, language) ?? sheet), LabWorker }
}
