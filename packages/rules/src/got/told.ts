import type { FighterId, Sight } from '../engine/side'
import type { EventOf, ThreadEvent } from './events'
import { type SeenRoll, seenRoll } from './view'

type WithSeenRoll<Type> = Omit<EventOf<Type>, 'roll'> & { readonly roll: SeenRoll }

export type Told =
  | EventOf<'lapsed' | 'risked' | 'befell' | 'narrated' | 'inflicted' | 'judged' | 'intended'>
  | WithSeenRoll<'rolled'>
  | WithSeenRoll<'doomed'>
  | WithSeenRoll<'corrected'>
  | { readonly type: 'harmed' | 'healed'; readonly fighter: FighterId; readonly text?: string }

/** Harm that a post deals is public. What else is on a veiled fighter's sheet is not. */
export function told(event: ThreadEvent, knows: Sight): Told | undefined {
  switch (event.type) {
    case 'engaged':
      return undefined
    case 'rolled':
    case 'doomed':
    case 'corrected':
      return { ...event, roll: seenRoll(event.roll, knows) }
    case 'narrated':
      return event.telling.text || event.telling.outcome ? event : undefined
    case 'harmed':
    case 'healed': {
      const { type, fighter, text } = event
      return knows(fighter) ? { type, fighter, text } : { type, fighter }
    }
    default:
      return event
  }
}
