import type { RosterFormat } from '@holmgang/rules/engine'
import { readCell } from './cell'
import { fieldNamed, idOf } from './fields'
import type { Findings } from './findings'
import { columnLetters, type Grid, type Row, refuseTooManyRows } from './grid'
import { findHeader, HEADER_DEPTH, type Header, headerProblems, missingColumns, withBorrowedHeaders } from './header'
import { problem, Unreadable } from './problem'
import { type Cell, type RosterSystem, readSheet } from './sheet'
import { tidy } from './text-cell'

interface Table extends Grid {
  readonly header: Header
}

export function readGrids<Sheet>(system: RosterSystem<Sheet>, grids: readonly Grid[], findings: Findings<Sheet>): void {
  for (const table of tablesIn(system.roster, grids)) {
    refuseTooManyRows(table)
    const problems = headerProblems(system.roster, table.header, table.tab)
    if (problems.length > 0) findings.refuse(problems)
    else readRows(system, table, findings)
  }
}

/** Heroes and enemies may have a tab each. A tab of notes or of prices shares few of the roster's columns. */
function tablesIn(format: RosterFormat<unknown>, grids: readonly Grid[]): Table[] {
  const tables = grids.flatMap((grid) => {
    const header = findHeader(format, grid.rows)
    return header ? [{ ...grid, header: withBorrowedHeaders(format, header, grid.rows) }] : []
  })
  if (tables.length === 0 && grids.some(({ rows }) => rows.length > 0)) throw noHeader(format, grids)
  const rosters = tables.filter(({ header }) => hasMostColumns(format, header))
  const shown = rosters.filter(({ hidden }) => !hidden)
  if (shown.length > 0) return shown
  if (rosters.length > 0) return rosters
  if (isSideways(format, grids)) throw noHeader(format, grids)
  return tables.slice(0, 1)
}

function hasMostColumns(format: RosterFormat<unknown>, header: Header): boolean {
  return missingColumns(format, header).length < format.columns.filter(({ required }) => required).length / 2
}

/** Whether the cells are meant as a roster, if only as one whose headers run down the side. */
export function holdsRoster(format: RosterFormat<unknown>, { rows }: Grid): boolean {
  const header = findHeader(format, rows)
  if (header && hasMostColumns(format, header)) return true
  const side = rows.slice(0, HEADER_DEPTH).map(({ cells: [first] }) => first && fieldNamed(format, first[1])?.column)
  return format.columns.every((column) => !column.required || side.includes(column))
}

function isSideways(format: RosterFormat<unknown>, grids: readonly Grid[]): boolean {
  const startsWithHeader = ({ cells: [first] }: Row) => first && fieldNamed(format, first[1])?.column.required
  return grids.some(({ rows }) => rows.slice(0, HEADER_DEPTH).filter(startsWithHeader).length > 2)
}

function noHeader(format: RosterFormat<unknown>, grids: readonly Grid[]): Unreadable {
  const needed = format.columns.filter(({ required }) => required).map(({ headers }) => headers[0])
  const reason = isSideways(format, grids)
    ? 'the headers run down the side; transpose the cells, so that each fighter has a row'
    : `no header row was found; one must name the columns ${needed.join(', ')}, with commas, semicolons or tabs between`
  return new Unreadable('no-header', reason)
}

function readRows<Sheet>(system: RosterSystem<Sheet>, { tab, rows, header }: Table, findings: Findings<Sheet>): void {
  const { cells: headers, number: headerAt, width = Number.POSITIVE_INFINITY } = header.row
  for (const [index, text] of headers) if (!header.fields.has(index)) findings.ignore(text)

  for (const row of rows) {
    if (findings.isFull) return
    const given = [...row.cells].filter(([index, text]) => header.fields.has(index) && tidy(text))
    const repeatsHeader = given.every(([index, text]) => text === headers.get(index))
    if (repeatsHeader) continue
    const cells = [...header.fields].map(([index, field]) => ({
      field,
      header: headers.get(index)?.trim() ?? '',
      text: row.cells.get(index) ?? '',
    }))
    // Sorting a whole sheet moves the header down among the fighters.
    if (row.number < headerAt && !isFighter(cells)) continue
    if (isTotal(cells)) continue

    const place = { tab, row: row.number }
    const unheaded = [...row.cells.keys()].filter((index) => !headers.has(index))
    if (unheaded.some((index) => index >= width)) {
      const reason = 'it has more cells than the header; put quotation marks around a cell that holds the separator'
      findings.refuse([problem('broken-row', reason, place)])
    } else if (row.cells.size === 1) {
      const [[index, value] = [0, '']] = given
      const reason = 'nothing else is in this row; fill it in if it is a fighter, or move it above the header'
      findings.refuse([problem('broken-row', reason, { ...place, column: headers.get(index), value })])
    } else {
      for (const index of unheaded) findings.ignore(columnLetters(index))
      findings.add(readSheet(system, cells, place), place)
    }
  }
}

/** Whether most of what a fighter must have is there. */
function isFighter(cells: readonly Cell[]): boolean {
  const required = cells.filter(({ field }) => field.column.required)
  const read = required.map(({ field, text }) => readCell(field.column, text))
  const good = read.filter((reading) => 'value' in reading && reading.value !== undefined)
  return good.length > required.length / 2 && !cells.every(({ text }) => /^\d*$/.test(text))
}

/** A spreadsheet's row of sums. A fighter who happens to be called Total has a side. */
function isTotal(cells: readonly Cell[]): boolean {
  const isLabel = ({ text }: Cell) => /^(?:totalt?|sum|summa):?$/i.test(text.trim())
  return cells.some(isLabel) && !cells.some((cell) => idOf(cell.field) === 'side' && tidy(cell.text) && !isLabel(cell))
}
