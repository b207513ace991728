import type { CombatView, Redacted } from '@holmgang/rules/fantastic-defence'
import type { MeleeRedacted } from '@holmgang/rules/melee'
import type { Deed, Tally } from '../../contract/tally'
import { byHealth, faceOf, hitOf } from '../../melee/tally'
import { t } from './words'

export const tally: Tally<CombatView, Redacted | MeleeRedacted> = {
  die: 20,
  ...byHealth(t('health')),
  // An event repeats the rolls that it answers, and each is counted where it was made.
  deedsIn(event): Deed[] {
    switch (event.type) {
      case 'ranked':
        return [faceOf(event.roll)]
      case 'attacked':
        return [faceOf(event.attack)]
      case 'defended':
        return [faceOf(event.defence)]
      case 'confirmed':
      case 'threatened':
        return [faceOf(event.second)]
      case 'contested':
        return [event.roll, event.against].flatMap((roll) => (roll ? faceOf(roll) : []))
      case 'turnBegan':
        return [{ by: event.fighter, played: t(`action.${event.action}`) }]
      case 'benefitTaken':
        return [{ by: event.by, played: t(`benefit.${event.benefit}.title`) }]
      case 'damaged':
        return [hitOf(event)]
      default:
        return []
    }
  },
}
