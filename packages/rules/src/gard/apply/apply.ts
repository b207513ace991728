import type { Battle } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { applyAbility } from './abilities'
import { applyToGroups } from './groups'
import { applyToMatch } from './match'
import { applyRound } from './round'
import { applyRuling } from './ruling'

export function apply(battle: Battle, event: GardEvent): Battle {
  switch (event.type) {
    case 'invoked':
    case 'lapsed':
    case 'used':
    case 'healed':
    case 'affected':
      return applyAbility(battle, event)
    case 'paired':
    case 'unpaired':
    case 'joining':
    case 'posted':
    case 'resumed':
    case 'entered':
      return applyToGroups(battle, event)
    case 'adjusted':
    case 'revised':
    case 'placed':
    case 'declared':
    case 'conceded':
    case 'grounded':
    case 'disarmed':
    case 'modified':
    case 'unmodified':
    case 'rallied':
    case 'settled':
      return applyRuling(battle, event)
    case 'boutEnded':
    case 'boutBegan':
      return applyToMatch(battle, event)
    default:
      return applyRound(battle, event)
  }
}

export function applyAll(battle: Battle, events: readonly GardEvent[]): Battle {
  return events.reduce(apply, battle)
}
