import type { Gauge } from '../engine/gauge'
import type { Fate } from '../engine/side'

/** A number that runs down as a fighter is hurt, such as hit points. */
export interface Track extends Gauge {
  readonly least: number
  /** At or under these, the fighter is out or dead. */
  readonly outAt?: number
  readonly deadAt?: number
}

export type Tracks = Readonly<Record<string, Track>>

/** What a fighter's hurts alone say of them. */
export function fateBy(tracks: Tracks): Fate | undefined {
  const reached = (limit: 'outAt' | 'deadAt') =>
    Object.values(tracks).some((track) => track.now <= (track[limit] ?? Number.NEGATIVE_INFINITY))
  if (reached('deadAt')) return 'dead'
  return reached('outAt') ? 'out' : undefined
}
