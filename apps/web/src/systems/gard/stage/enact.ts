import type { Passage } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Between, Both } from '@holmgang/rules/gard/battle'
import type { GardEvent, Revealed } from '@holmgang/rules/gard/events'
import type { SkillRoll } from '@holmgang/rules/gard/rolls'
import type { Cue } from '../../../stage/actor'
import type { Gesture } from '../../../stage/gestures'

type Told = Passage<GardEvent>

const TURNING_MS = 320

function isIn(pair: Between, event: GardEvent): boolean {
  return 'pair' in event && event.pair[0] === pair[0] && event.pair[1] === pair[1]
}

/** What still lies on the table from a pair's latest round, each with the passage that put it there. */
export interface Spread {
  readonly cards?: { readonly passage: number; readonly revealed: Revealed }
  readonly dice?: {
    readonly passage: number
    readonly rolls: Both<SkillRoll>
    readonly of: 'moved' | 'led' | 'exchanged'
  }
}

export function spreadOf(story: readonly Told[], pair: Between): Spread {
  let dice: Spread['dice']
  for (const { number: passage, events } of story.toReversed()) {
    for (const event of events.toReversed().filter((each) => isIn(pair, each))) {
      if (event.type === 'revealed') return { cards: { passage, revealed: event }, ...(dice && { dice }) }
      if ('rolls' in event && event.rolls) dice ??= { passage, rolls: event.rolls, of: event.type }
    }
  }
  return {}
}

/** What a fighter does in a passage: perhaps a step, and then their part in the exchange. */
export function cueOf({ number, events }: Told, pair: Between, fighter: FighterId): Cue | undefined {
  const own = events.filter((event) => isIn(pair, event))
  const gestures = own.flatMap((event): Gesture[] => {
    if (event.type === 'moved') return event.from === event.to ? [] : ['step']
    if (event.type !== 'exchanged' || !event.rolls) return []
    const strikes = event.kind === 'counter' || event.rolls[0].fighter === fighter
    if (event.hits.some((hit) => hit.on === fighter)) return [strikes ? 'trade' : 'stagger']
    return [strikes ? 'lunge' : 'parry']
  })
  const delay = own.some(({ type }) => type === 'revealed') ? TURNING_MS : 0
  return own.length > 0 ? { number, gestures, delay } : undefined
}

/** What a passage did to a fighter's bars. */
export function changesTo(fighter: FighterId, { events }: Told): { guard: number; bodyPoints: number } {
  const change = { guard: 0, bodyPoints: 0 }
  for (const event of events) {
    if (event.type === 'struck' && event.hit.on === fighter) {
      change.guard -= event.guard
      change.bodyPoints -= event.bodyPoints
    }
    if ((event.type === 'rested' || event.type === 'refilled') && event.fighter === fighter) change.guard += event.guard
  }
  return change
}
