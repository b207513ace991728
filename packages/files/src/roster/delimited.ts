import type { RosterFormat } from '@holmgang/rules/engine'
import Papa from 'papaparse'
import { type Grid, type Row, refuseTooManyRows } from './grid'
import { findHeader, HEADER_DEPTH } from './header'
import { ROSTER_LIMITS, Unreadable } from './problem'

const SEPARATORS = ['\t', ';', ',', '|']
/** Enough for the header and all that may stand above it. */
const SAMPLE = 200_000

/** Reads CSV, TSV or pasted cells. */
export function readDelimited(format: RosterFormat<unknown>, whole: string): Grid {
  // Excel hides its `sep=` line, so that line has no row number. It may be stale, so it is only tried first.
  const [hint = '', hinted] = /^"?sep=([^\s\w"]|\t)"?[,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? []
  const text = whole.slice(hint.length)
  const separator = separatorOf(format, text, hinted)
  const rows = rowsOf(text, separator)
  if (rows.some(({ cells }) => cells.size > 1)) return { rows }

  // A spreadsheet that expected another separator holds each whole line in one cell.
  const lines = rows.map(({ cells }) => [...cells.values()].join('').replace(/[\r\n]/g, ' ')).join('\n')
  const inner = rowsOf(lines, separatorOf(format, lines))
  return { rows: inner.map((row) => ({ ...row, number: rows[row.number - 1]?.number ?? row.number })) }
}

/** The one that gives the best header. Counting signs would be misled by titles and decimal commas. */
function separatorOf(format: RosterFormat<unknown>, text: string, hinted?: string): string {
  const tried = [...(hinted ? [hinted] : []), ...SEPARATORS].map((separator) => {
    const rows = split(text.slice(0, SAMPLE), separator).rows.slice(0, HEADER_DEPTH)
    const splitRows = rows.filter(({ cells }) => cells.size > 1).length
    const onlyPads = splitRows === 0 && rows.length > 0 && rows.every(({ width = 1 }) => width > 1)
    const known = findHeader(format, rows)?.fields.size ?? 0
    // One that only pads the lines is the one that they were last saved with.
    return { separator, score: onlyPads ? Number.POSITIVE_INFINITY : known * HEADER_DEPTH + splitRows }
  })
  return tried.reduce((best, each) => (each.score > best.score ? each : best)).separator
}

function rowsOf(text: string, separator: string): Row[] {
  const { rows, brokenAt } = split(text, separator)
  refuseTooManyRows({ rows })
  if (!brokenAt) return rows
  throw new Unreadable('broken-row', 'a cell opens with a quotation mark that is never closed', { row: brokenAt })
}

function split(text: string, delimiter: string): { rows: Row[]; brokenAt: number | undefined } {
  const rows: Row[] = []
  let number = 0
  let brokenAt: number | undefined
  // The line end in front keeps Papa Parse from taking anything for a byte order mark.
  Papa.parse<string[]>(`\n${regular(text, delimiter)}`, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0) {
        brokenAt = number
        return parser.abort()
      }
      if (data.some((cell) => cell.trim())) {
        const cells = new Map<number, string>()
        for (const [index, cell] of data.entries()) if (cell.trim()) cells.set(index, cell)
        rows.push({ number, cells, width: data.length })
      }
      number += 1
      if (rows.length > ROSTER_LIMITS.rows) parser.abort()
    },
  })
  return { rows, brokenAt }
}

/**
 * Makes standard CSV of what is typed or pasted: mixed line ends, spaces around a quoted cell,
 * and a cell that merely starts with a quotation, as `"Red" Erik` does.
 */
function regular(text: string, separator: string): string {
  const edge = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}\\r\\n`
  const quoted = `("[^"]*(?:""[^"]*)*") *(?![^${edge}])`
  const quoting = `("[^"${edge}]*"[^"${edge}][^${edge}]*)`
  return text.replace(
    new RegExp(`(?<![^${edge}]) *(?:${quoted}|${quoting})|\\r\\n?`, 'g'),
    (_, cell?: string, bare?: string) => cell ?? (bare ? `"${bare.replaceAll('"', '""')}"` : '\n'),
  )
}
