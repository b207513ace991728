import type { Roll } from '@holmgang/dice'
import type { FighterId } from '../engine/side'
import type { Between, Both, Hit } from './battle'
import type { Action, Card, Reaction } from './choices'
import type { Rung, Stance } from './ladder'
import type { SkillRoll } from './rolls'
import type { Settings } from './settings'

export type Track = 'guard' | 'bodyPoints'

interface InPair {
  readonly pair: Between
}

export interface Revealed extends InPair {
  readonly type: 'revealed'
  readonly round: number
  readonly cards: Both<Card>
  readonly weapons: Both<string>
}

export type Footwork =
  | { readonly how: 'agreed'; readonly card: Card }
  | { readonly how: 'summed'; readonly cards: Both<Card> }
  | { readonly how: 'rolled'; readonly card: Card; readonly rolls: Both<SkillRoll>; readonly winner?: FighterId }

export type Moved = InPair & Footwork & { readonly type: 'moved'; readonly from: Rung; readonly to: Rung }

export type Claim =
  | { readonly how: 'nobody' }
  | { readonly how: 'reach'; readonly lead: FighterId; readonly stances: Both<Stance>; readonly weapons: Both<string> }
  | { readonly how: 'held'; readonly lead: FighterId }
  | { readonly how: 'rolled'; readonly lead?: FighterId; readonly rolls: Both<SkillRoll> }

export type Led = InPair & Claim & { readonly type: 'led' }

export interface Acted extends InPair {
  readonly type: 'acted'
  readonly fighter: FighterId
  readonly action: Action
}

export interface Reacted extends InPair {
  readonly type: 'reacted'
  readonly fighter: FighterId
  readonly reaction: Reaction
  /** Too far to counter, so never asked. */
  readonly forced?: true
}

export interface Exchanged extends InPair {
  readonly type: 'exchanged'
  /** `riposte` is a counter against an attacker who passed. */
  readonly kind: 'attack' | 'counter' | 'riposte' | 'lull'
  /** The one who struck comes first. A lull has no rolls. */
  readonly rolls?: Both<SkillRoll>
  readonly hits: readonly Hit[]
  readonly resting: readonly FighterId[]
}

export interface Struck {
  readonly type: 'struck'
  readonly hit: Hit
  readonly dice: string
  readonly damage: Pick<Roll, 'total' | 'faces'>
  readonly armour: number
  /** What came off each. */
  readonly guard: number
  readonly bodyPoints: number
  /** G16: it counted as an injury, which ends any lead that the fighter holds. */
  readonly injured: boolean
}

export type GardEvent =
  | Revealed
  | Moved
  | Led
  | Acted
  | Reacted
  | Exchanged
  | Struck
  | { readonly type: 'refilled'; readonly fighter: FighterId; readonly guard: number }
  | { readonly type: 'rested'; readonly fighter: FighterId; readonly guard: number }
  /** G19: its owner fell before it could land. */
  | { readonly type: 'forestalled'; readonly hit: Hit }
  | { readonly type: 'fell'; readonly fighter: FighterId }
  | { readonly type: 'roundEnded'; readonly subFight: string }
  | {
      readonly type: 'adjusted'
      readonly fighter: FighterId
      readonly track: Track
      readonly from: number
      readonly to: number
    }
  | { readonly type: 'placed'; readonly pair: Between; readonly from: Rung; readonly to: Rung }
  | { readonly type: 'pronounced'; readonly fighter: FighterId; readonly dead: boolean }
  | { readonly type: 'settled'; readonly settings: Partial<Settings> }
