import { excerpt, type Place, problem, ROSTER_LIMITS, type RosterProblem } from './problem'
import type { Omission, SheetReading } from './sheet'

const MOST_IGNORED = 100

/** What a file has given so far. It holds the limits on fighters and problems, whatever the format. */
export class Findings<Sheet> {
  readonly sheets: Sheet[] = []
  readonly problems: RosterProblem[] = []
  readonly ignoredColumns = new Set<string>()
  readonly omissions: Omission[] = []
  private overLimit = false

  /** Reading on would change nothing. */
  get isFull(): boolean {
    return this.overLimit || this.problems.length >= ROSTER_LIMITS.problems
  }

  add(reading: SheetReading<Sheet>, place: Place): void {
    if ('problems' in reading) this.refuse(reading.problems)
    else if (this.sheets.length < ROSTER_LIMITS.fighters) {
      this.sheets.push(reading.sheet)
      const { fighter = '', missing = [], leftOut = [] } = reading.omitted ?? {}
      if (missing.length + leftOut.length > 0) this.omissions.push({ fighter, missing, leftOut: leftOut.map(excerpt) })
    } else {
      this.overLimit = true
      const limit = ROSTER_LIMITS.fighters.toLocaleString('en')
      this.refuse([problem('too-many-fighters', `the limit for a roster is ${limit} fighters`, place)])
    }
  }

  refuse(problems: readonly RosterProblem[]): void {
    this.problems.push(...problems.slice(0, ROSTER_LIMITS.problems - this.problems.length))
  }

  ignore(column: string): void {
    if (this.ignoredColumns.size < MOST_IGNORED) this.ignoredColumns.add(excerpt(column.trim()))
  }
}
