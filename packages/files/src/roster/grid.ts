import { ROSTER_LIMITS, Unreadable } from './problem'

export interface Row {
  /** As the spreadsheet shows it. */
  readonly number: number
  /** Only the cells that hold something, by column from 0: a stray cell far out must not cost a full row. */
  readonly cells: ReadonlyMap<number, string>
  /** In text, the number of cells, empty ones included. */
  readonly width?: number
}

/** A file's or a tab's rows, without the blank ones. */
export interface Grid {
  readonly tab?: string | undefined
  readonly hidden?: boolean
  readonly rows: readonly Row[]
}

export function refuseTooManyRows({ tab, rows }: Grid): void {
  const over = rows[ROSTER_LIMITS.rows]
  if (!over) return
  const [fighters, filled] = [ROSTER_LIMITS.fighters, ROSTER_LIMITS.rows].map((limit) => limit.toLocaleString('en'))
  const reason = `the limits for a roster are ${fighters} fighters and ${filled} rows`
  throw new Unreadable('too-many-fighters', reason, { tab, row: over.number })
}

export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1
}
