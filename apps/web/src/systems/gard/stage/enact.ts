import type { Passage } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Between } from '@holmgang/rules/gard/battle'
import type { Revealed } from '@holmgang/rules/gard/events'
import type { SeenRoll } from '@holmgang/rules/gard/rolls'
import type { Told } from '@holmgang/rules/gard/told'
import type { Act } from '../../../figures/actor'
import type { Gesture } from '../../../figures/gestures'

export type GardPassage = Passage<Told>

/** What still lies on the table from a pair's latest round, each with the passage that put it there. */
export interface Spread {
  readonly cards?: { readonly passage: number; readonly revealed: Revealed }
  readonly read?: Extract<Told, { type: 'read' }>
  readonly dice?: {
    readonly passage: number
    readonly rolls: readonly SeenRoll[]
    readonly of: 'moved' | 'led' | 'exchanged'
  }
}

export function spreadOf(passages: readonly GardPassage[], pair: Between): Spread {
  let dice: Spread['dice']
  let read: Spread['read']
  for (const { number: passage, events } of passages.toReversed()) {
    for (const event of events.toReversed()) {
      if (!('pair' in event) || event.pair[0] !== pair[0] || event.pair[1] !== pair[1]) continue
      if (event.type === 'paired') return {}
      if (event.type === 'revealed')
        return { cards: { passage, revealed: event }, ...(dice && { dice }), ...(read && { read }) }
      if (event.type === 'read') read = event
      if ('rolls' in event && event.rolls.length > 0) dice ??= { passage, rolls: event.rolls, of: event.type }
    }
  }
  return {}
}

/** What a fighter does in a passage: perhaps a step, and then their part in the blows. */
export function cueOf({ number, events }: GardPassage, fighter: FighterId): Act | undefined {
  const own = events.filter((event) =>
    'pair' in event
      ? event.pair.includes(fighter)
      : event.type === 'loosed' && [event.shot.by, event.shot.on].includes(fighter),
  )
  const gestures = own.flatMap((event): Gesture[] => {
    if (event.type === 'moved') return event.from === event.to ? [] : ['step']
    if (!('hits' in event) || event.rolls.length === 0) return []
    const strikes = ('kind' in event && event.kind === 'counter') || event.rolls[0]?.fighter === fighter
    if (event.hits.some((hit) => hit.on === fighter)) return [strikes ? 'trade' : 'stagger']
    return [strikes ? 'lunge' : 'parry']
  })
  const gesture = gestures.at(-1)
  return gesture && { key: String(number), gesture, ms: 700 }
}

/** What a passage did to a fighter's bars. Of a veiled fighter's, only the damage dealt is known. */
export function changesTo(fighter: FighterId, { events }: GardPassage) {
  const change = { guard: 0, bodyPoints: 0, dealt: 0 }
  for (const event of events) {
    if (event.type === 'struck' && event.hit.on === fighter) {
      change.guard -= event.guard
      change.bodyPoints -= event.bodyPoints
    }
    if (event.type === 'read' && event.on === fighter) change.guard -= event.guard ?? 0
    if (event.type === 'hurt' && event.hit.on === fighter) change.dealt += event.damage.total
    if ((event.type === 'rested' || event.type === 'refilled') && event.fighter === fighter) change.guard += event.guard
  }
  return change
}
