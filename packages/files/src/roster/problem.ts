import { LIMITS } from '@holmgang/protocol'

export const ROSTER_LIMITS = {
  bytes: LIMITS.rosterBytes,
  /** A workbook of 2,000 fighters with every cell filled unpacks to under 10 MB. */
  unpackedBytes: 30_000_000,
  fighters: LIMITS.library,
  /** Rows that hold anything, notes included. */
  rows: 10_000,
  problems: 20,
} as const

export const ROSTER_PROBLEM_CODES = [
  'too-large',
  'too-many-fighters',
  'empty',
  'wrong-format',
  'archive',
  'pack',
  'backup',
  'foundry',
  'other-system',
  'damaged',
  'bad-json',
  'no-header',
  'missing-column',
  'duplicate-column',
  'broken-row',
  'missing-value',
  'not-a-number',
  'out-of-range',
  'unknown-word',
  'bad-dice',
  'conflict',
  'bad-value',
] as const
export type RosterProblemCode = (typeof ROSTER_PROBLEM_CODES)[number]

export interface RosterProblem {
  readonly code: RosterProblemCode
  /** The workbook's tab, when it has several. */
  readonly tab?: string
  /** As the spreadsheet shows it. In JSON, the fighter's place in the list. */
  readonly row?: number
  /** The header as typed, or as it should be where it is missing. */
  readonly column?: string
  readonly value?: string
  /** A whole English sentence, which says all of the above. */
  readonly message: string
}

export interface Place {
  readonly tab?: string | undefined
  readonly row?: number | undefined
  /** JSON has no rows, only fighters. */
  readonly inJson?: boolean
  readonly column?: string | undefined
  readonly value?: string | undefined
}

const LONGEST_QUOTE = 100

/** A file's text is shown in terminals and dialogs, so it may neither repaint the one nor flood the other. */
export function excerpt(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
  return short.replace(/\s/g, ' ').replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
}

export function problem(code: RosterProblemCode, reason: string, place: Place = {}): RosterProblem {
  const { row, inJson } = place
  const [tab, column, value] = [place.tab, place.column, place.value].map((text) => text && excerpt(text))
  const where = [
    tab && `tab "${tab}"`,
    row && `${inJson ? 'fighter' : 'row'} ${row}`,
    column && `${inJson ? 'field' : 'column'} "${column}"`,
  ].filter(Boolean)
  const sentence = where.length > 0 ? `${where.join(', ')}: ${reason}` : reason
  return {
    code,
    ...(tab && { tab }),
    ...(row && { row }),
    ...(column && { column }),
    ...(value && { value }),
    message: `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`,
  }
}

/** Unwinds the reader when nothing more can be made of a file. `readRoster` makes it a value. */
export class Unreadable extends Error {
  readonly problem: RosterProblem

  constructor(code: RosterProblemCode, reason: string, place?: Place) {
    super(reason)
    this.problem = problem(code, reason, place)
  }
}
