import type { FightView, TableView } from '@holmgang/protocol'
import type { FighterId, Outcome } from '@holmgang/rules'
import { t } from '../words'
import { useRoster } from './roster'

/** How the fight ended, if it has. The winner of a duel is named. */
export function useOutcomeText(outcome: Outcome | undefined): string | undefined {
  const roster = Object.values(useRoster())
  if (!outcome) return undefined
  const winners = roster.filter(({ side, status }) => status && side === outcome.winner)
  return outcomeText(
    outcome,
    winners.map(({ name }) => name),
  )
}

export function outcomeText({ winner }: Outcome, [name, ...others]: readonly string[]): string {
  if (!winner) return t('outcome.draw')
  return name && others.length === 0 ? t('outcome.named', { name }) : t(`outcome.${winner}`)
}

/** The whole fight is paused, or the sub-fight of these fighters is. */
export function isPaused({ paused, halted }: FightView, participants: readonly FighterId[]): boolean {
  return !!paused || participants.some((id) => halted.includes(id))
}

/** The choice that the viewer has yet to make, if any. */
export function openPromptOf(view: TableView | undefined): string | undefined {
  return view?.fight?.prompts.find(({ sealed, barred }) => !sealed && !barred)?.id
}
