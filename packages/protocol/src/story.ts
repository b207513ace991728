import type { FighterId } from '@holmgang/rules'
import type { PlayerRequest } from './schemas'

export interface FreeRoll {
  /** Left out for the GM. */
  readonly by?: string | undefined
  /** The notation alone. */
  readonly expression: string
  /** What the roller said that it is for. */
  readonly label?: string | undefined
  readonly faces: readonly number[]
  readonly total: number
}

/** Something that people did at the table, in any rule system. */
export type Note =
  | { readonly type: 'actedFor' | 'dropped' | 'timedOut' | 'veiled' | 'unveiled'; readonly fighter: FighterId }
  | { readonly type: 'asked'; readonly fighter: FighterId; readonly request: PlayerRequest }
  /** With no fighters, the whole fight. */
  | { readonly type: 'paused' | 'resumed'; readonly fighters: readonly FighterId[] }
  /** A step is known by its passage's number. */
  | { readonly type: 'undone' | 'redone'; readonly fighters: readonly FighterId[]; readonly steps: readonly number[] }
  | { readonly type: 'rolled'; readonly roll: FreeRoll }

/** What one command or beat made happen in a fight, as an audience may see it. */
export interface Passage<Event = unknown> {
  /** Counts the fight's passages from 1. */
  readonly number: number
  /** These came before the events. */
  readonly notes?: readonly Note[] | undefined
  readonly events: readonly Event[]
  /** Those who typed real dice, by the index of the event that came of it. */
  readonly typed?: Readonly<Record<number, readonly FighterId[]>> | undefined
  /** Fighters whose open prompt it took away. */
  readonly withdrawn?: readonly FighterId[] | undefined
}
