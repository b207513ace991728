import type { Draw } from '@holmgang/dice'
import { playOut } from '../engine/fight/play-out'
import type { FighterId } from '../engine/side'
import type { RuleSystem } from '../engine/system'

/** How a run stands. */
export interface Progress<Result> {
  readonly done: number
  readonly total: number
  readonly result: Result
}

/** Plays one fight for each step. The result is counted in place, so whoever would keep an early one must copy it. */
export type Run<Result> = Iterable<Progress<Result>>

/** By fighter. One who is left out has the system's usual style. */
export type Styles = Readonly<Record<FighterId, string | undefined>>

/** Many times what a fight between equals takes. One that needs more is called a draw. */
export const BEATS_FOR_EACH_FIGHTER = 500

/** Gives a way to play the same fight again and again, each time to its last state. */
export function replaying(system: RuleSystem, start: unknown, styles: Styles, draw: Draw): () => unknown {
  const mostBeats = BEATS_FOR_EACH_FIGHTER * Object.keys(system.statuses(start)).length
  const styleOf = (fighter: FighterId) => styles[fighter] ?? (system.styles[0] as string)
  return () => playOut(system, start, { styleOf, draw, mostBeats })
}

const REPORT_EVERY_MS = 100

/** Plays a run to its end. It reports the first fight and the last, and between them no faster than can be read. */
export function follow<Result>(run: Run<Result>, now: () => number, report: (progress: Progress<Result>) => void) {
  let due = 0
  let result: Result | undefined
  for (const progress of run) {
    result = progress.result
    if (now() < due && progress.done < progress.total) continue
    report(progress)
    due = now() + REPORT_EVERY_MS
  }
  return result as Result
}
