import type { Outcome } from '@holmgang/rules'
import { t } from '../words'
import { useRoster } from './roster'

/** How the fight ended, if it has. The winner of a duel is named. */
export function useOutcomeText(outcome: Outcome | undefined): string | undefined {
  const roster = Object.values(useRoster())
  if (!outcome) return undefined
  if (!outcome.winner) return t('outcome.draw')
  const [first, ...others] = roster.filter(({ side, status }) => status && side === outcome.winner)
  return first && others.length === 0 ? t('outcome.named', { name: first.name }) : t(`outcome.${outcome.winner}`)
}
