import { type Column, type ColumnList, gist, onceEach, type RosterFormat } from '@holmgang/rules/engine'

/** What a header means: a column, and for a list's columns which item of it, counting from 1. */
export interface Field {
  readonly column: Column
  readonly list?: ColumnList | undefined
  readonly item?: number | undefined
}

const LONGEST_HEADER = 100

const indexOf = onceEach((format: RosterFormat<unknown>) => {
  const index = new Map<string, Field>()
  for (const list of format.lists) {
    for (const column of list.columns) {
      for (const header of column.headers) index.set(gist(header), { column, list })
      // "Weapon damage", "Vapenskada", "Damage, weapon 2", and JSON's `weapons.0.damage`.
      for (const noun of [...list.columns[0].headers, list.path]) {
        const words = [...column.headers, column.path, ...(column === list.columns[0] ? ['Namn'] : [])]
        for (const word of words)
          index.set(gist(noun + word), { column, list }).set(gist(word + noun), { column, list })
      }
    }
  }
  for (const column of format.columns) {
    for (const header of [...column.headers, column.path]) index.set(gist(header), { column })
  }
  return index
})

export function fieldNamed(format: RosterFormat<unknown>, header: string): Field | undefined {
  if (header.length > LONGEST_HEADER) return undefined
  const index = indexOf(format)
  const key = gist(header)
  const whole = index.get(key)
  if (whole) return whole
  const [, before = '', digits, after = ''] = /^(\D*)(\d\d?)(\D*)$/.exec(key) ?? []
  const field = index.get(before + after)
  return field?.list && { ...field, item: Number(digits) }
}

/** For "Agility (3–18)" and "Smidighet [SMI]". */
export function fieldNamedWithNote(format: RosterFormat<unknown>, header: string): Field | undefined {
  const noteAt = header.search(/[([]/)
  return noteAt > 0 ? fieldNamed(format, header.slice(0, noteAt)) : undefined
}

export function idOf({ column, list, item = 1 }: Field): string {
  return list ? `${list.path}.${item}.${column.path}` : column.path
}

/** The header that an export writes. */
export function headerOf({ column, item = 1 }: Field): string {
  return item > 1 ? `${column.headers[0]} ${item}` : column.headers[0]
}

type Holder = Record<string, unknown>

export function valueAt(holder: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as Holder | undefined)?.[key], holder)
}

/** Paths come from a system's columns, never from a file, so they are safe as keys. */
export function putAt(holder: Holder, path: string, value: unknown): void {
  const [key = '', ...rest] = path.split('.')
  if (rest.length === 0) {
    holder[key] = value
    return
  }
  holder[key] ??= /^\d+$/.test(rest[0] ?? '') ? [] : {}
  putAt(holder[key] as Holder, rest.join('.'), value)
}
