import type { Passage } from '@holmgang/protocol'
import { type FighterId, type RuleSystem, type Sight, systemNamed, withdrawnBy } from '@holmgang/rules'
import { type Audience, sightOf } from './audience'
import type { Played, TableEvent, TableState } from './state'

export function tellsStory(event: TableEvent): event is Played & { passage: number } {
  return event.type === 'played' && event.passage !== undefined
}

/** The store finds these by their fight's number. */
export function isOfAFight(event: TableEvent): boolean {
  return event.type === 'fightStarted' || tellsStory(event)
}

/** Whether the story so far now reads differently to an audience, since they see through other veils. */
export function readsDifferently(before: TableState, after: TableState, audience: Audience): boolean {
  const { current } = before
  if (!current?.passages || current.fight.number !== after.current?.fight.number) return false
  const [saw, sees] = [sightOf(before, audience), sightOf(after, audience)]
  return current.cast.some((fighter) => saw(fighter) !== sees(fighter))
}

export function storyOf(table: TableState, audience: Audience, commits: readonly (readonly TableEvent[])[]): Passage[] {
  return commits.flatMap((commit) => passageOf(table, audience, commit) ?? [])
}

/** What a commit adds to the story of the fight that is on the table, as one audience may hear it. */
export function passageOf(table: TableState, audience: Audience, commit: readonly TableEvent[]): Passage | undefined {
  const played = commit.find(tellsStory)
  if (!played || !table.current) return undefined
  return redactedPassage(systemNamed(table.current.system), sightOf(table, audience), played)
}

export function redactedPassage(system: RuleSystem, sight: Sight, played: Played & { passage: number }): Passage {
  const events: unknown[] = []
  const withdrawn: FighterId[] = []
  let typed: Passage['typed']
  for (const event of played.events) {
    withdrawn.push(...withdrawnBy(event))
    const told = event.type === 'happened' && system.redact(event.event, sight)
    if (!told) continue
    if (event.typed) typed = { ...typed, [events.length]: event.typed }
    events.push(told)
  }
  return {
    number: played.passage,
    notes: played.notes,
    events,
    typed,
    withdrawn: withdrawn.length > 0 ? withdrawn : undefined,
  }
}
