import type { Outcome } from '@holmgang/rules'
import { t } from '../words'
import { listed } from '../words/language'

/** How a fight ended, given the names of those left standing. */
export function outcomeText({ winner }: Outcome, standing: readonly string[]): string {
  if (!winner) return t('outcome.draw')
  return standing.length > 2
    ? t(`outcome.${winner}`)
    : t('outcome.named', { names: listed(standing), count: standing.length })
}
