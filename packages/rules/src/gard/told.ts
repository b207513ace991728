import type { FighterId, Sight } from '../engine/side'
import { both, type Hit } from './battle'
import type { Blow, GardEvent, Read, Struck } from './events'
import type { SeenRoll } from './rolls'

type Bookkeeping = 'footworkDone' | 'roundEnded' | 'locationRolled' | 'resumed' | 'entered' | 'revised'

export type Loss = 'nothing' | 'guard' | 'body' | 'both'

/** An event as a viewer is told it. Where its numbers are a veiled fighter's, words stand in for them. */
export type Told =
  | Exclude<GardEvent, { type: Bookkeeping | 'read' }>
  | (Omit<Read, 'guard'> & { readonly guard?: number })
  | (Blow & { readonly type: 'hurt'; readonly lost: Loss })
  | { readonly type: 'recovered'; readonly fighter: FighterId; readonly how: 'rested' | 'refilled' | 'idle' }
  | { readonly type: 'arrived' | 'altered'; readonly fighter: FighterId }
  | { readonly type: 'urged'; readonly fighter: FighterId; readonly ally: FighterId }

export function lossOf({ guard, bodyPoints }: Pick<Struck, 'guard' | 'bodyPoints'>): Loss {
  if (guard > 0) return bodyPoints > 0 ? 'both' : 'guard'
  return bodyPoints > 0 ? 'body' : 'nothing'
}

/** Every kind of event is listed, so a new one is sent to nobody until someone has thought about its secrets. */
export function told(event: GardEvent, knows: Sight): Told | undefined {
  const seen = (roll: SeenRoll): SeenRoll => {
    const { fighter, skill, faces, grade } = roll
    return knows(fighter) ? roll : { fighter, skill, faces, grade }
  }
  // G36: what was spent on precision is both a loss of Guard and a term of the target number.
  const felt = (hit: Hit): Hit => {
    const { by, on, weapon, perfect, order } = hit
    return knows(by) ? hit : { by, on, weapon, perfect, order }
  }
  switch (event.type) {
    case 'acted': {
      const { type, pair, fighter, action } = event
      return knows(fighter) ? event : { type, pair, fighter, action }
    }
    case 'read': {
      // Less than the usual loss would say how little Guard there was.
      const { type, pair, by, on, card, again } = event
      return knows(on) ? event : { type, pair, by, on, card, again }
    }
    case 'moved':
    case 'led':
      return 'rolls' in event ? { ...event, rolls: both(event.rolls, seen) } : event
    case 'exchanged':
    case 'loosed':
      return { ...event, rolls: event.rolls.map(seen), hits: event.hits.map(felt) }
    case 'struck': {
      const { dice, damage } = event
      const hit = felt(event.hit)
      return knows(hit.on) ? { ...event, hit } : { type: 'hurt', hit, dice, damage, lost: lossOf(event) }
    }
    case 'located':
    case 'forestalled':
      return { ...event, hit: felt(event.hit) }
    case 'rallied': {
      const { fighter, ally } = event
      return knows(fighter) || knows(ally) ? event : { type: 'urged', fighter, ally }
    }
    case 'rested':
    case 'refilled':
      // Of a veiled fighter it is always told, or the silence would say that the Guard is full.
      if (!knows(event.fighter))
        return { type: 'recovered', fighter: event.fighter, how: 'idle' in event ? 'idle' : event.type }
      return event.guard > 0 ? event : undefined
    case 'adjusted':
      // G39: anyone can see the ground behind a fighter.
      return knows(event.fighter) || event.track === 'ground' ? event : { type: 'altered', fighter: event.fighter }
    case 'modified':
    case 'unmodified':
      return knows(event.fighter) ? event : { type: 'altered', fighter: event.fighter }
    case 'revised':
      return { type: 'altered', fighter: event.fighter }
    case 'entered':
      return { type: 'arrived', fighter: event.fighter }
    case 'unpaired':
      return event.spent ? undefined : event
    case 'joining':
      return event.opponent ? event : undefined
    case 'revealed':
    case 'reacted':
    case 'aimed':
    case 'fell':
    case 'paired':
    case 'posted':
    case 'placed':
    case 'declared':
    case 'disarmed':
    case 'settled':
    case 'stepped':
    case 'grounded':
    case 'bloodied':
    case 'conceded':
    case 'boutEnded':
    case 'boutBegan':
      return event
    case 'footworkDone':
    case 'roundEnded':
    case 'locationRolled':
    case 'resumed':
      return undefined
  }
}
