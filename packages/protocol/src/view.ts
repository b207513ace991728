import type { Answer, Field, FighterId, Named, Orders, Outcome, PromptId } from '@holmgang/rules'

/** Who plays a fighter, as the viewer sees it. `asleep` is a phone that is not connected. */
export type Player = 'you' | 'gm' | 'phone' | 'asleep'

export interface RosterEntry extends Named {
  readonly id: FighterId
  readonly player: Player
  /** Only for the viewer's own fighters. */
  readonly orders?: Orders | undefined
}

/** That a fighter is being asked something is public. What they answered is not. */
export interface Waiting {
  readonly fighter: FighterId
  /** The name of the prompt's first field. */
  readonly for: string
  readonly sealed: boolean
}

/** Why the GM cannot answer a prompt just now. */
export type Bar = 'enemy-first' | 'locked'

export interface OwnPrompt {
  readonly id: PromptId
  readonly fighter: FighterId
  readonly fields: readonly Field[]
  /** The viewer's own sealed answer. */
  readonly answer?: Answer | undefined
  readonly barred?: Bar | undefined
}

export interface FightView<Scene = unknown> {
  readonly number: number
  readonly system: string
  /** The rule system's own view. */
  readonly scene: Scene
  readonly waiting: readonly Waiting[]
  /** What the viewer may answer, oldest first. */
  readonly prompts: readonly OwnPrompt[]
  readonly outcome?: Outcome | undefined
}

export interface LibraryEntry<Sheet = Named> {
  readonly id: FighterId
  readonly system: string
  readonly sheet: Sheet
}

export interface GmView {
  readonly watchPass: string
  readonly spectators: number
  readonly library: Readonly<Record<FighterId, LibraryEntry>>
}

/** All that one audience may see of a table. */
export interface TableView {
  readonly name: string
  /** Not for spectators. */
  readonly code?: string | undefined
  readonly roster: Readonly<Record<FighterId, RosterEntry>>
  readonly fight?: FightView | undefined
  readonly gm?: GmView | undefined
}

/** What one command made happen in a fight, as an audience may see it. */
export interface Passage<Event = unknown> {
  /** Counts the fight's passages from 1. */
  readonly number: number
  readonly events: readonly Event[]
  /** Fighters whose open prompt it took away. */
  readonly withdrawn?: readonly FighterId[]
}
