import type { Completed, RosterFormat, Schema } from '@holmgang/rules/engine'
import type * as z from 'zod/mini'
import english from 'zod/v4/locales/en.js'
import { readCell } from './cell'
import { type Field, headerOf, putAt, valueAt } from './fields'
import { excerpt, type Place, problem, type RosterProblem, type RosterProblemCode } from './problem'

/** What we need of a rule system. */
export interface RosterSystem<Sheet> {
  readonly roster: RosterFormat<Sheet>
  readonly schemas: { readonly sheet: Schema<Sheet> }
}

export interface Cell {
  readonly field: Field
  /** As typed. */
  readonly header: string
  readonly text: string
}

/** What a fighter came in without. The parts are in the file's own words. */
export interface Omission {
  readonly fighter: string
  /** Looked for and not found, so that the sheet has its default. */
  readonly missing: readonly string[]
  /** Found, but a sheet has no place for it. */
  readonly leftOut: readonly string[]
}

export type SheetReading<Sheet> =
  { readonly sheet: Sheet; readonly omitted?: Omission } | { readonly problems: readonly RosterProblem[] }

const { localeError } = english()

/** Makes one fighter of a row's cells, the empty ones included. */
export function readSheet<Sheet>(
  { roster, schemas }: RosterSystem<Sheet>,
  cells: readonly Cell[],
  place: Place,
): SheetReading<Sheet> {
  const { draft, cellsByPath, faults, items } = draftOf(roster, cells)
  const completed: Completed = roster.complete?.(draft as never) ?? { sheet: draft }
  const { sheet, sources, conflicts = [], unknownNames = [], leftOut = [] } = completed

  for (const [path, other] of conflicts) {
    const { header = other, text = '' } = cellsByPath.get(other) ?? {}
    const reason = `this is the same thing as column "${excerpt(header)}", which says ${excerpt(text)}`
    faults.set(path, { code: 'conflict', reason })
  }
  for (const [path, verdict] of unknownNames) {
    faults.set(path, {
      code: 'unknown-word',
      reason: `"${excerpt(cellsByPath.get(path)?.text.trim() ?? '')}" ${verdict}`,
    })
  }
  const parsed = schemas.sheet.safeParse(sheet, { error: localeError })
  for (const issue of parsed.error?.issues ?? []) {
    const field = issue.path.join('.')
    const [owner, value] = [issue.path.slice(0, -1).join('.'), valueAt(sheet, field)]
    // What a known name would have filled in is the name's fault.
    if (value === undefined && unknownNames.some(([path]) => path.startsWith(`${owner}.`))) continue
    // Too many items is the fault of the last, and a bad part of a tally is that of its cell.
    const nearest = [sources?.get(field), field, items.get(field)?.at(-1), owner]
    const path = nearest.find((each) => each && cellsByPath.has(each)) ?? field
    if (!faults.has(path)) faults.set(path, faultOf(issue, value, cellsByPath.get(path)))
  }
  if (parsed.success && faults.size === 0)
    return { sheet: parsed.data, omitted: { fighter: String(valueAt(sheet, 'name')), missing: [], leftOut } }

  const problems = [...faults].map(([path, { code, reason }]) => {
    const cell = cellsByPath.get(path)
    return problem(code, reason, { ...place, column: cell?.header ?? path, value: cell?.text.trim() })
  })
  return { problems }
}

interface Fault {
  readonly code: RosterProblemCode
  readonly reason: string
}

function draftOf(format: RosterFormat<unknown>, cells: readonly Cell[]) {
  const draft = {}
  const cellsByPath = new Map<string, Cell>()
  const faults = new Map<string, Fault>()
  /** For each list, the paths of its items' names. */
  const items = new Map<string, string[]>()
  const read = cells.map((cell) => ({ cell, reading: readCell(cell.field.column, cell.text) }))
  const said = read.filter(({ reading }) => !('value' in reading) || reading.value !== undefined)

  const take = (path: string, field: Field) => {
    const given = read.find(({ cell }) => cell.field.column === field.column && (cell.field.item ?? 1) === field.item)
    // A column that the file lacks is named as it should be.
    cellsByPath.set(path, given?.cell ?? { field, header: headerOf(field), text: '' })
    if (!given) return
    if (!('value' in given.reading)) faults.set(path, given.reading)
    else if (given.reading.value !== undefined) putAt(draft, path, given.reading.value)
  }

  for (const column of format.columns) take(column.path, { column, item: 1 })
  for (const list of format.lists) {
    // A fighter may have a second weapon and no first.
    const used = new Set(said.filter(({ cell }) => cell.field.list === list).map(({ cell }) => cell.field.item ?? 1))
    const names = [...used]
      .sort((a, b) => a - b)
      .map((item, index) => {
        putAt(draft, `${list.path}.${index}`, {})
        for (const column of list.columns) take(`${list.path}.${index}.${column.path}`, { column, list, item })
        return `${list.path}.${index}.${list.columns[0].path}`
      })
    items.set(list.path, names)
  }
  return { draft, cellsByPath, faults, items }
}

function faultOf(issue: z.core.$ZodIssue, value: unknown, cell: Cell | undefined): Fault {
  if (value === undefined) {
    const { list, column } = cell?.field ?? {}
    const advice = list?.advice && column !== list.columns[0] ? `; ${list.advice}` : ''
    return { code: 'missing-value', reason: `a value is needed${advice}` }
  }
  if (typeof value === 'number') {
    if (issue.code === 'too_big')
      return { code: 'out-of-range', reason: `${value} is over the limit of ${issue.maximum}` }
    if (issue.code === 'too_small')
      return { code: 'out-of-range', reason: `${value} is under the least, ${issue.minimum}` }
    if (issue.code === 'invalid_type') return { code: 'not-a-number', reason: `${value} is not a whole number` }
  }
  if (Array.isArray(value) && issue.code === 'too_big') {
    return { code: 'out-of-range', reason: `a fighter has at most ${issue.maximum} of these` }
  }
  return { code: 'bad-value', reason: issue.message.replace(/^Invalid input: /, '') }
}
