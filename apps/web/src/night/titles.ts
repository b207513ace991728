import { type EntrantId, filled, matchOn, type Night, resultsOf, slotsOf } from '@holmgang/protocol/night'
import { t } from './words'

const NAMED_ROUNDS = ['final', 'semi', 'quarter'] as const

/** Of all the round's matches, or of one. */
export function roundTitle(round: number, of: 'rounds' | 'round'): string {
  return t(`${of}.${NAMED_ROUNDS[round] ?? 'last'}`, { count: 2 ** (round + 1), matches: 2 ** round })
}

/** Of the match that is on. */
export function matchTitle(night: Night): string {
  const { plan } = night
  const on = matchOn(night)
  const slots = plan?.format === 'knockout' ? slotsOf(filled(night, plan.bracket)) : []
  const slot = on && slots.find(({ match }) => match === on)
  return slot ? roundTitle(slot.round, 'round') : t('match', { number: resultsOf(night).length + 1 })
}

export function nameIn({ entrants }: Night, id: EntrantId | undefined): string {
  return entrants[id ?? '']?.name ?? ''
}
