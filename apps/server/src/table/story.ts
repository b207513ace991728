import type { Passage } from '@holmgang/protocol'
import { type FightEvent, type RuleSystem, systemNamed } from '@holmgang/rules'
import type { Played, TableEvent, TableState } from './state'

export function toldIn(system: RuleSystem, events: readonly FightEvent[]): unknown[] {
  return events.flatMap((event) => (event.type === 'happened' && system.isTold(event.event) ? [event.event] : []))
}

export function tellsStory(event: TableEvent): event is Played & { passage: number } {
  return event.type === 'played' && event.passage !== undefined
}

/** What a commit adds to the story of the fight that is on the table. */
export function passageOf({ current }: TableState, commit: readonly TableEvent[]): Passage | undefined {
  const played = commit.find(tellsStory)
  if (!played || !current) return undefined
  const withdrawn = played.events.flatMap((event) => (event.type === 'withdrawn' ? [event.fighter] : []))
  return {
    number: played.passage,
    events: toldIn(systemNamed(current.system), played.events),
    ...(withdrawn.length > 0 && { withdrawn }),
  }
}
