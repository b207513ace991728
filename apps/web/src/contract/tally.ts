import type { FighterId } from '@holmgang/rules'
import type { Gauge } from '@holmgang/rules/engine'

/** Something that a fighter did, which a summary counts. */
export type Deed = { readonly by: FighterId } & (
  | { readonly hit: FighterId; readonly damage?: number | undefined }
  /** The title of a card or another choice. */
  | { readonly played: string }
  /** Of the system's own die. */
  | { readonly face: number }
)

/** A line of the chart. */
export interface Track {
  readonly label: string
  readonly tone: 'guard' | 'body'
  /** A bar in words, if it is no count of points and so is the same through a veil. */
  worded?(bar: Gauge): string
}

/** What a replay's chart and summary need of a rule system. It is handed only what the viewer may see. */
export interface Tally<Scene = unknown, Event = unknown> {
  /** The sides of the die that decides its rolls. */
  readonly die: number
  readonly tracks: readonly Track[]
  /** One for each track, or none while there is nothing to show. */
  barsOf(scene: Scene, fighter: FighterId): readonly (Gauge | undefined)[]
  deedsIn(event: Event): readonly Deed[]
}
