import { type ColumnList, gist, type RosterFormat } from '@holmgang/rules/engine'
import { type Field, fieldNamed, fieldNamedWithNote, idOf } from './fields'
import { columnLetters, type Row } from './grid'
import { excerpt, problem, type RosterProblem } from './problem'
import { tidy } from './text-cell'

/** How many rows that hold something may stand above the header. */
export const HEADER_DEPTH = 100
const WIDEST_HEADER = 1000

export interface Header {
  readonly row: Row
  /** By column from 0. */
  readonly fields: ReadonlyMap<number, Field>
}

/** The row with the most headers that we know. */
export function findHeader(format: RosterFormat<unknown>, rows: readonly Row[]): Header | undefined {
  let best: Header | undefined
  let most = 0
  for (const row of rows.slice(0, HEADER_DEPTH)) {
    const fields = fieldsOf(format, row.cells)
    const columns = new Set([...fields.values()].map(({ column }) => column))
    // Values such as "Sling" are headers too, but a fighter's row holds none that is required.
    const required = [...columns].filter((column) => column.required).length
    const score = required * WIDEST_HEADER + columns.size
    if (required > 0 && columns.size > 1 && score > most) [best, most] = [{ row, fields }, score]
  }
  return best
}

function fieldsOf(format: RosterFormat<unknown>, headers: ReadonlyMap<number, string>): Map<number, Field> {
  const fields = new Map<number, Field>()
  const taken = new Set<string>()
  const latest = new Map<ColumnList, number>()
  const noted: number[] = []
  for (const [index, header] of [...headers].slice(0, WIDEST_HEADER)) {
    const exact = fieldNamed(format, header)
    let field = exact ?? fieldNamedWithNote(format, header)
    if (!field) continue
    const { list } = field
    // In "Weapon, Damage, Weapon 2, Damage" the last is the second weapon's.
    if (list && field.item === undefined && taken.has(idOf(field))) field = { ...field, item: latest.get(list) }
    if (list && field.column === list.columns[0]) latest.set(list, field.item ?? 1)
    fields.set(index, field)
    taken.add(idOf(field))
    if (!exact) noted.push(index)
  }
  // Beside a plain "Armour", "Armour (price)" is something else.
  const plain = new Set([...fields].filter(([index]) => !noted.includes(index)).map(([, field]) => idOf(field)))
  return new Map([...fields].filter(([index, field]) => !noted.includes(index) || !plain.has(idOf(field))))
}

/** Settles the headers that can mean two things, by what stands under them. A column that says which comes first. */
export function withBorrowedHeaders(
  format: RosterFormat<unknown>,
  { row, fields }: Header,
  rows: readonly Row[],
): Header {
  const taken = new Set([...fields.values()].map(idOf))
  const settled = [...fields].map(([index, field]): [number, Field] => {
    const header = row.cells.get(index) ?? ''
    const word = gist(header.replace(/\d|[([].*/g, ''))
    const column = (field.list ?? format).columns.find(({ borrows }) => borrows?.headers.map(gist).includes(word))
    if (!column || taken.has(idOf({ ...field, column }))) return [index, field]
    const cells = rows.filter(({ number }) => number > row.number).map(({ cells }) => tidy(cells.get(index) ?? ''))
    const filled = cells.filter((cell) => cell && cell !== tidy(header))
    return [index, column.borrows?.when(filled) ? { ...field, column } : field]
  })
  return { row, fields: new Map(settled) }
}

export function missingColumns(format: RosterFormat<unknown>, { fields }: Header) {
  const present = new Set([...fields.values()].map(({ column }) => column))
  return format.columns.filter((column) => column.required && !present.has(column))
}

export function headerProblems(format: RosterFormat<unknown>, header: Header, tab?: string): RosterProblem[] {
  const { number: row, cells } = header.row
  const problems = missingColumns(format, header).map(({ headers: [column, ...others] }) =>
    problem('missing-column', `the header lacks this column, which may also be called ${others.join(', ')}`, {
      tab,
      row,
      column,
    }),
  )
  const firsts = new Map<string, number>()
  for (const [index, field] of header.fields) {
    const first = firsts.get(idOf(field)) ?? index
    firsts.set(idOf(field), first)
    if (first === index) continue
    const cure = field.list ? `number it, as in "${field.column.headers[0]} 2"` : 'remove or rename one of them'
    const twin = `column ${columnLetters(first)}, "${excerpt(cells.get(first) ?? '')}"`
    const reason = `column ${columnLetters(index)} means the same as ${twin}; ${cure}`
    problems.push(problem('duplicate-column', reason, { tab, row, column: cells.get(index) }))
  }
  return problems
}
