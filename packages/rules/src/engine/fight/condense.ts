import { isSmall, listOf, piecesOf } from '../data/delta'
import { diff } from '../data/patch'
import type { FighterId } from '../side'
import type { RuleSystem } from '../system'
import { applyToFight, type Fight, type FightEvent } from './fight'

/**
 * A step's events as they are stored, which lead to the same fight. In a crowd one fall has a hundred prompts withdrawn,
 * opened and sealed again, each with a hundred options. One event that says how the prompts differ then stands for those.
 */
export function condensed(system: RuleSystem, start: Fight, events: readonly FightEvent[]): readonly FightEvent[] {
  if (isSmall(events.filter(isOfPrompts))) return events
  const kept = events.filter((event) => !isOfPrompts(event))
  // Neither prompts nor last choices follow from the system's state, so its events need not be applied once more.
  const after = (some: readonly FightEvent[]) =>
    some.reduce((fight, event) => (event.type === 'happened' ? fight : applyToFight(system, fight, event)), start)
  const { prompts, issued, lastChoices } = after(events)
  const withdrawn = events.flatMap(withdrawnBy)
  return [
    ...kept,
    {
      type: 'prompted',
      prompts: piecesOf(prompts, start.prompts),
      issued,
      choices: diff(after(kept).lastChoices, lastChoices),
      withdrawn: withdrawn.length > 0 ? piecesOf(withdrawn) : undefined,
    },
  ]
}

/** The fighters whose open prompts an event took away. */
export function withdrawnBy(event: FightEvent): readonly FighterId[] {
  if (event.type === 'withdrawn') return [event.fighter]
  return event.type === 'prompted' && event.withdrawn ? listOf(event.withdrawn) : []
}

function isOfPrompts({ type }: FightEvent): boolean {
  return type === 'opened' || type === 'sealed' || type === 'closed' || type === 'withdrawn'
}
