import type { RosterFormat } from '@holmgang/rules/engine'
import Papa from 'papaparse'
import { writeCell } from './cell'
import { type Field, headerOf, valueAt } from './fields'

/**
 * Excel splits a CSV file at its locale's list separator, so give `;` where the decimal sign is a comma.
 * A `sep=` line would serve all locales, but it makes Excel overlook the byte order mark and garble Å, Ä and Ö.
 */
export function writeRoster<Sheet>(
  { roster }: { readonly roster: RosterFormat<Sheet> },
  sheets: readonly Sheet[],
  format: 'csv' | 'json',
  separator: ',' | ';' = ',',
): string {
  if (format === 'json') return `${JSON.stringify(sheets, null, 2)}\n`
  const fields = fieldsFor(roster, sheets)
  const rows = sheets.map((sheet) => fields.map((field) => writeCell(field.column, valueAt(sheet, pathOf(field)))))
  const quotes = (cell: string) => /[,;\t]/.test(cell)
  return `\ufeff${Papa.unparse([fields.map(headerOf), ...rows], { delimiter: separator, quotes })}\r\n`
}

/** Empty columns are written too, so that an export shows what can be filled in. */
function fieldsFor(format: RosterFormat<unknown>, sheets: readonly unknown[]): Field[] {
  const listed = format.lists.flatMap((list) => {
    const lengths = sheets.map((sheet) => (valueAt(sheet, list.path) as unknown[] | undefined)?.length ?? 0)
    return Array.from({ length: Math.max(1, ...lengths) }, (_, index) =>
      list.columns.map((column) => ({ column, list, item: index + 1 })),
    ).flat()
  })
  return [...format.columns.map((column) => ({ column })), ...listed].filter(({ column }) => !column.shorthand)
}

function pathOf({ column, list, item = 1 }: Field): string {
  return list ? `${list.path}.${item - 1}.${column.path}` : column.path
}
