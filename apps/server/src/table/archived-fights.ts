import type { Archive } from '@holmgang/files'
import { LIMITS } from '@holmgang/protocol'
import { type FighterId, isAlike, systemNamed, validate } from '@holmgang/rules'
import { sizeOf } from './journal'
import { JsonList } from './json-list'
import { Retracing, undoneBy } from './replay/retrace'
import type { FightRecord, Played, StoryCommit, TableEvent } from './state'
import { tellsStory } from './story'

type Kept = Pick<NonNullable<Archive['fight']>, 'opening' | 'log'>

/** A fight as JSON, in pieces: what is known of it, and then its log and its opening as the store has them. */
export async function fightText(known: object, events: AsyncIterable<TableEvent>): Promise<string[]> {
  const log = new JsonList()
  let opening: Kept['opening']
  for await (const event of events) {
    if (event.type === 'fightStarted' && event.at !== undefined) opening = { at: event.at, state: event.state }
    if (!tellsStory(event)) continue
    const happened = event.events.flatMap((one) =>
      one.type === 'happened' ? { event: one.event, typed: one.typed } : [],
    )
    log.add(JSON.stringify({ notes: event.notes, events: happened }))
  }
  return log.within({ ...known, opening }, 'log')
}

export interface Restored {
  /** Left out if the fight cannot be replayed. */
  readonly openedAt: number | undefined
  /** Everyone whom its replay shows. */
  readonly cast: readonly FighterId[]
  readonly story: readonly StoryCommit[]
}

/** A fight's commits. Its opening is kept only if the log leads from it to a sound state, and to `end` if that is known. */
export function restored(fight: number, system: string, { opening, log }: Kept, now: number, end?: unknown): Restored {
  const passages = log.map(({ notes, events }, index): Played & { passage: number } => ({
    type: 'played',
    at: now,
    passage: index + 1,
    notes,
    events: events.map((told) => ({ type: 'happened', ...told })),
  }))
  const story = passages.map((played) => ({ fight, events: [played] }))
  const cast = opening && castAfter(system, opening.state, passages, end)
  if (!cast) return { openedAt: undefined, cast: [], story }
  const started: TableEvent = { type: 'fightStarted', lineup: { system, fighters: [] }, ...opening }
  return { openedAt: opening.at, cast, story: [{ fight, events: [started] }, ...story] }
}

function castAfter(
  system: string,
  opening: unknown,
  passages: readonly (Played & { passage: number })[],
  end: unknown,
) {
  const rules = systemNamed(system)
  const retracing = new Retracing(rules, opening, new Set(passages.flatMap(undoneBy)))
  try {
    for (const passage of passages) retracing.take(passage)
    const { state } = retracing
    const cast = Object.keys(rules.statuses(state))
    const isSound = end === undefined ? validate(rules.schemas.state, state).ok : isAlike(state, end)
    return isSound && cast.length <= LIMITS.fight ? cast : undefined
  } catch {
    return undefined
  }
}

/** An import leaves this much of a table's room for play, or a full table could not go on as a new one. */
const SHARE_LEFT_FREE = 0.1

export function bytesOf(story: readonly StoryCommit[]): number {
  return story.reduce((sum, { events }) => sum + sizeOf({ events: JSON.stringify(events) }), 0)
}

const roomBeside = (taken: number) => LIMITS.storedBytes * (1 - SHARE_LEFT_FREE) - taken

/** A fight that alone would fill the table keeps the end of its story, and has no replay. */
export function fitted(fight: Restored, taken: number): Restored {
  let room = roomBeside(taken)
  const tooOld = fight.story.findLastIndex((told) => {
    room -= bytesOf([told])
    return room < 0
  })
  return tooOld < 0 ? fight : { ...fight, openedAt: undefined, story: fight.story.slice(tooOld + 1) }
}

/** The fights before the one on the table. If they do not all fit beside what is `taken`, the oldest are only listed. */
export function earlierFights(earlier: NonNullable<Archive['earlier']>, now: number, taken: number) {
  let room = roomBeside(taken + Buffer.byteLength(JSON.stringify(earlier.map(({ sides }) => sides))))
  const latestFirst = earlier.toReversed().map(({ system, sides, crossed, outcome, ...kept }, back) => {
    const number = earlier.length - back
    const whole = restored(number, system, kept, now)
    room -= bytesOf(whole.story)
    const { openedAt, cast, story } = room >= 0 ? whole : restored(number, system, { log: [] }, now)
    const record: FightRecord = { number, system, openedAt, passages: kept.log.length, sides, crossed, outcome }
    return { record, cast, story }
  })
  return latestFirst.reverse()
}
