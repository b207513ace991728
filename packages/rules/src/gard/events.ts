import type { Roll } from '@holmgang/dice'
import type { FighterId, Side, Status } from '../engine/side'
import type { Between, Both, Bout, Hit, Shot } from './battle'
import type { Part } from './body'
import type { Action, Card, Reaction } from './choices'
import type { Post } from './fighter'
import type { Rung, Stance } from './ladder'
import type { Modifier } from './modifiers'
import type { SeenRoll } from './rolls'
import type { Ground, Settings } from './settings'
import type { Sheet } from './sheet'

export type Track = 'guard' | 'bodyPoints' | 'ground' | Part

interface InPair {
  readonly pair: Between
}

interface Of {
  readonly fighter: FighterId
}

export interface Revealed extends InPair {
  readonly type: 'revealed'
  readonly round: number
  /** G33: against a huge beast there are none. */
  readonly cards?: Both<Card> | undefined
  readonly weapons: Both<string>
}

/** G40 */
export interface Read extends InPair {
  readonly type: 'read'
  readonly by: FighterId
  readonly on: FighterId
  /** The reader's. */
  readonly card: Card
  /** What came off. */
  readonly guard: number
  /** A first man has been read already in this round. */
  readonly again?: true | undefined
}

export type Footwork =
  | { readonly how: 'agreed'; readonly card: Card }
  | { readonly how: 'summed'; readonly cards: Both<Card> }
  | {
      readonly how: 'rolled'
      readonly card: Card
      readonly rolls: Both<SeenRoll>
      readonly winner?: FighterId | undefined
    }

export type Moved = InPair & Footwork & { readonly type: 'moved'; readonly from: Rung; readonly to: Rung }

export type Claim =
  | { readonly how: 'nobody' }
  | { readonly how: 'reach'; readonly lead: FighterId; readonly stances: Both<Stance>; readonly weapons: Both<string> }
  | { readonly how: 'held'; readonly lead: FighterId }
  | { readonly how: 'rolled'; readonly lead?: FighterId | undefined; readonly rolls: Both<SeenRoll> }
  | { readonly how: 'given'; readonly lead?: FighterId | undefined }

export type Led = InPair & Claim & { readonly type: 'led' }

export interface Acted extends InPair, Of {
  readonly type: 'acted'
  readonly action: Action
  readonly precision?: number | undefined
}

export interface Reacted extends InPair, Of {
  readonly type: 'reacted'
  readonly reaction: Reaction
  /** Too far to counter, so never asked. */
  readonly forced?: true | undefined
}

export interface Blows {
  /** The one who struck comes first. An attack that meets no defence has one roll, and a lull has none. */
  readonly rolls: readonly SeenRoll[]
  readonly hits: readonly Hit[]
  /** Attack and defence were exactly as good. */
  readonly matched?: true | undefined
}

export interface Exchanged extends InPair, Blows {
  readonly type: 'exchanged'
  /** `riposte` is a counter against an attacker who passed. */
  readonly kind: 'attack' | 'counter' | 'riposte' | 'lull'
  readonly resting: readonly FighterId[]
}

export interface Aimed extends Of {
  readonly type: 'aimed'
  readonly subFight: string
  readonly round: number
  /** Left out, he holds his fire. */
  readonly shot?: Shot | undefined
}

export interface Loosed extends Blows {
  readonly type: 'loosed'
  readonly shot: Shot
}

export interface Blow {
  readonly hit: Hit
  readonly dice: string
  readonly damage: Pick<Roll, 'total' | 'faces'>
}

export interface Struck extends Blow {
  readonly type: 'struck'
  readonly armour: number
  /** G22: what the overflow from Guard met besides. */
  readonly bodyArmour?: number | undefined
  /** What came off each. */
  readonly guard: number
  readonly bodyPoints: number
  /** G16: it counted as an injury, which ends any lead that the fighter holds. */
  readonly injured: boolean
  /** G35: its place on the body is to be rolled. */
  readonly unplaced?: true | undefined
}

export interface Located {
  readonly type: 'located'
  readonly hit: Hit
  readonly face: number
  readonly part: Part
  /** It took the part to 0. */
  readonly disabled: boolean
}

export interface Paired extends InPair {
  readonly type: 'paired'
  readonly subFight: string
  readonly round: number
  readonly distance: Rung
  readonly weapons: Both<string>
}

/** What the rules make happen in a round. */
export type RoundEvent =
  | Revealed
  | Read
  /** G39: the steps that are left behind the fighter. */
  | (Of & { readonly type: 'stepped'; readonly from: number; readonly to: number })
  | Moved
  | Led
  | Acted
  | Reacted
  | Exchanged
  | Aimed
  | Loosed
  | Struck
  | Located
  | { readonly type: 'locationRolled'; readonly hit: Hit; readonly face: number }
  /** G24: by coming out to Free, or by a round with no opponent. */
  | (Of & { readonly type: 'refilled'; readonly guard: number; readonly idle?: true | undefined })
  | (Of & { readonly type: 'rested'; readonly guard: number })
  /** G19: its owner fell, or yielded, before it could land. */
  | { readonly type: 'forestalled'; readonly hit: Hit; readonly yielded?: true | undefined }
  /** G37: and so yields. */
  | (Of & { readonly type: 'bloodied' })
  | (Of & { readonly type: 'fell' })
  | { readonly type: 'footworkDone'; readonly subFight: string }
  | { readonly type: 'roundEnded'; readonly subFight: string }

/** Who fights whom. */
export type GroupEvent =
  | Paired
  /** A `spent` pair had stopped fighting already. */
  | (InPair & { readonly type: 'unpaired'; readonly spent?: true | undefined })
  /** With no opponent, a planned join is called off. */
  | (Of & { readonly type: 'joining'; readonly opponent?: FighterId | undefined; readonly distance?: Rung | undefined })
  | (Of & { readonly type: 'posted'; readonly post: Post; readonly near: readonly FighterId[] })
  /** A fighter's return woke a sub-fight that time had left behind. */
  | { readonly type: 'resumed'; readonly subFight: string; readonly round: number }
  | (Of & { readonly type: 'entered'; readonly sheet: Sheet; readonly clock: number })

/** What the GM lays down. */
export type RulingEvent =
  | (Of & { readonly type: 'adjusted'; readonly track: Track; readonly from: number; readonly to: number })
  | (Of & { readonly type: 'revised'; readonly sheet: Sheet })
  | (InPair & { readonly type: 'placed'; readonly from: Rung; readonly to: Rung })
  | (Of & { readonly type: 'declared'; readonly status: Status })
  | (Of & { readonly type: 'conceded' })
  | (Of & { readonly type: 'grounded'; readonly ground?: Ground | undefined })
  | (Of & { readonly type: 'disarmed'; readonly weapon: string; readonly dropped: boolean })
  | (Of & { readonly type: 'modified'; readonly modifier: Modifier })
  | (Of & { readonly type: 'unmodified'; readonly index: number })
  | (Of & { readonly type: 'rallied'; readonly ally: FighterId; readonly points: number })
  | { readonly type: 'settled'; readonly settings: Partial<Settings> }

/** G41 */
export type MatchEvent =
  | (Bout & {
      readonly type: 'boutEnded'
      readonly bout: number
      /** Those of the side that won. */
      readonly winners: readonly FighterId[]
      /** The bouts that each side has won, this one included. */
      readonly score: Readonly<Record<Side, number>>
    })
  | { readonly type: 'boutBegan'; readonly bout: number; readonly fighters: readonly FighterId[] }

export type GardEvent = RoundEvent | GroupEvent | RulingEvent | MatchEvent
