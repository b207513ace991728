import type { CombatView, Redacted } from '@holmgang/rules/hackmaster'
import type { MeleeRedacted } from '@holmgang/rules/melee'
import type { Deed, Tally } from '../../contract/tally'
import { byHealth, faceOf, hitOf } from '../../melee/tally'
import { t } from './words'

export const tally: Tally<CombatView, Redacted | MeleeRedacted> = {
  die: 20,
  ...byHealth(t('health')),
  deedsIn(event): Deed[] {
    if (event.type === 'attacked') return [faceOf(event.attack)]
    if (event.type === 'defended') return [faceOf(event.defence)]
    if (event.type === 'acted') return [{ by: event.fighter, played: t(`action.${event.action}`) }]
    return event.type === 'damaged' && (event.points > 0 || event.hit === 'body') ? [hitOf(event)] : []
  },
}
