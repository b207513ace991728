import type { ABILITY_EVENTS, GROUP_EVENTS, MATCH_EVENTS, ROUND_EVENTS, RULING_EVENTS, Stored } from '../files/stored'

export type RoundEvent = Stored<(typeof ROUND_EVENTS)[number]>
export type AbilityEvent = Stored<(typeof ABILITY_EVENTS)[number]>
export type GroupEvent = Stored<(typeof GROUP_EVENTS)[number]>
export type RulingEvent = Stored<(typeof RULING_EVENTS)[number]>
export type MatchEvent = Stored<(typeof MATCH_EVENTS)[number]>
export type GardEvent = RoundEvent | AbilityEvent | GroupEvent | RulingEvent | MatchEvent

type EventOf<Type extends GardEvent['type']> = Extract<GardEvent, { type: Type }>
export type Revealed = EventOf<'revealed'>
export type Read = EventOf<'read'>
export type Moved = EventOf<'moved'>
export type Led = EventOf<'led'>
export type Acted = EventOf<'acted'>
export type Exchanged = EventOf<'exchanged'>
export type Aimed = EventOf<'aimed'>
export type Loosed = EventOf<'loosed'>
export type Struck = EventOf<'struck'>
export type Located = EventOf<'located'>
export type Paired = EventOf<'paired'>

export type Track = EventOf<'adjusted'>['track']
export type Blows = Pick<Exchanged, 'rolls' | 'hits' | 'matched'>
export type Blow = Pick<Struck, 'hit' | 'dice' | 'damage'>
