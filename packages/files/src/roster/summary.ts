import type { Column, Named, RosterFormat } from '@holmgang/rules/engine'
import { writeCell } from './cell'
import { valueAt } from './fields'

/** A sheet of any system as English lines: who it is, its numbers, and then each item of its lists. */
export function summaryOf<Sheet extends Named>(
  { roster }: { readonly roster: RosterFormat<Sheet> },
  sheet: Sheet,
): string[] {
  const own = roster.columns.filter(({ path }) => !['name', 'side', 'look'].includes(path))
  const items = roster.lists.flatMap(({ path, columns: [name, ...rest] }) =>
    ((valueAt(sheet, path) ?? []) as unknown[]).map((item) => `${valueAt(item, name.path)}: ${listed(rest, item)}`),
  )
  return [`${sheet.name} (${sheet.side})`, listed(own, sheet), ...items]
}

function listed(columns: readonly Column[], holder: unknown): string {
  const parts = columns.flatMap((column) => {
    const value = valueAt(holder, column.path)
    if (value === undefined) return []
    const isPlain = column.kind === 'text' || column.kind === 'dice'
    return `${column.headers[0]} ${isPlain ? String(value).replace(/\s+/g, ' ') : writeCell(column, value)}`
  })
  return parts.join(', ')
}
