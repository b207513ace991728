import type { MeleeRedacted } from '@holmgang/rules/melee'
import type { FrayView, Redacted } from '@holmgang/rules/veus'
import type { Deed, Tally } from '../../contract/tally'
import { byHealth, hitOf } from '../../melee/tally'
import { t } from './words'

export const tally: Tally<FrayView, Redacted | MeleeRedacted> = {
  die: 100,
  ...byHealth(t('health')),
  deedsIn(event): Deed[] {
    if ('trial' in event) return [{ by: event.trial.fighter, face: event.trial.face }]
    if (event.type !== 'revealed') return event.type === 'damaged' ? [hitOf(event)] : []
    return ([0, 1] as const).map((at) => ({ by: event.pair[at], played: t(`card.${event.cards[at]}`) }))
  },
}
