import type { FighterId, Outcome, Side } from '@holmgang/rules'
import type { Backdrop, Patch } from '@holmgang/rules/engine'
import type { RefusalCode } from './messages'
import type { Passage } from './story'
import type { RosterEntry } from './view'

export type ReplayRefusalCode = RefusalCode | 'no-such-fight' | 'no-replay'

/** What anyone at a table may know of one of its fights. */
export interface ListedFight {
  readonly number: number
  readonly system: string
  /** Left out for a fight whose opening was not kept, which cannot be replayed. */
  readonly openedAt?: number | undefined
  /** How many fought on each side, and the first few of them. */
  readonly sides: Readonly<Record<Side, { readonly count: number; readonly names: readonly string[] }>>
  readonly outcome?: Outcome | undefined
  readonly onTable?: true | undefined
}

export interface FightList {
  readonly table: string
  /** The latest first. */
  readonly fights: readonly ListedFight[]
  /** There are earlier ones than these. */
  readonly more?: true | undefined
}

export interface FrameFighter extends Pick<RosterEntry, 'id' | 'name' | 'side' | 'outfit' | 'status' | 'veiled'> {
  /** This audience is shown their bars in fifths. */
  readonly rough?: true | undefined
}

/** A moment of a fight, as one audience may see it. */
export interface Frame<Scene = unknown> {
  readonly scene: Scene
  readonly roster: Readonly<Record<FighterId, FrameFighter>>
  readonly outcome?: Outcome | undefined
}

export interface ReplayStep {
  readonly passage: Passage
  /** Turns the frame before it into the frame after it. */
  readonly patch?: Patch | undefined
}

/** A fight with all that was undone left out, or one part of a very long one. */
export interface Replay extends Pick<ListedFight, 'number' | 'system' | 'onTable'> {
  /** The table's. */
  readonly name: string
  readonly backdrop: Backdrop
  readonly openedAt: number
  /** A spectator's pass that opens this replay. It is safe to share. */
  readonly pass: string
  readonly first: Frame
  readonly steps: readonly ReplayStep[]
  /** The last step of the part before this one, and the first of the part after it. */
  readonly earlier?: number | undefined
  readonly later?: number | undefined
}
