import type { Script } from '../contract/cue'
import type { MeleeScreenTypes, Staging } from './parts'

/** Of a passage's events, such as a whole round of autopilots' blows, there is time for the last of these. */
const MOST_ACTED = 9

export function scriptOf<T extends MeleeScreenTypes>({ cuesOf }: Staging<T>): Script<unknown, T['event']> {
  return {
    bars: ['health', 'bars'],
    cuesOf(events, { nameOf }) {
      const each = events.map((event, at) => cuesOf(event, events[at + 1], nameOf)).filter((cues) => cues.length > 0)
      return each.slice(-MOST_ACTED).flat()
    },
  }
}
