import type { Passage } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Redacted, Settings } from '@holmgang/rules/gard'

export type GardPassage = Passage<Redacted>

interface Topic {
  /** Whether the terms in force have it. Left out, all have. */
  under?(settings: Settings): boolean
  /** What first brings it up. Left out, it is there from the start. */
  cue?(event: Redacted, pupil: FighterId): boolean
}

const isHit = ({ type }: Redacted) => type === 'struck' || type === 'hurt'

/** In the order that they are taught in, where several have come up at once. */
const TOPICS = {
  ladder: {},
  cards: { under: ({ movement }) => movement === 'basic' },
  sum: { under: ({ movement }) => movement === 'extended' },
  reads: { under: ({ reads }) => reads === 'on' },
  footwork: {
    under: ({ movement }) => movement === 'basic',
    cue: (event) => event.type === 'moved' && event.how === 'rolled',
  },
  ground: { under: ({ ground }) => ground !== 'open', cue: ({ type }) => type === 'stepped' },
  lead: { cue: (event) => event.type === 'led' && event.how !== 'nobody' },
  guard: { under: ({ ending }) => ending === 'fall', cue: isHit },
  firstBlood: { under: ({ ending }) => ending === 'firstBlood', cue: (event) => isHit(event) || event.type === 'read' },
  orders: { cue: (event, pupil) => event.type === 'acted' && event.action === 'attack' && event.fighter !== pupil },
  odds: { cue: (event) => event.type === 'revealed' && event.round >= 4 },
  habits: { under: ({ reads }) => reads === 'on', cue: (event) => event.type === 'revealed' && event.round >= 5 },
  match: { under: ({ match }) => match === 'on', cue: ({ type }) => type === 'boutBegan' },
} as const satisfies Record<string, Topic>

export type TopicName = keyof typeof TOPICS

/** The first of those that have come up, and are not yet learned. */
export function nextTopic(
  settings: Settings,
  story: readonly GardPassage[],
  pupil: FighterId,
  learned: readonly string[],
): TopicName | undefined {
  return (Object.keys(TOPICS) as TopicName[]).find((name) => {
    const { under, cue }: Topic = TOPICS[name]
    if (learned.includes(name) || (under && !under(settings))) return false
    return !cue || story.some(({ events }) => events.some((event) => cue(event, pupil)))
  })
}
