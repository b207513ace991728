import { sayDice } from '@holmgang/dice'
import type { Column, Named, RosterFormat } from '@holmgang/rules'
import { isAlike, type Language } from '@holmgang/rules/engine'

/** One value that differs between two sheets. It is left out on the side that lacks it. */
interface Difference {
  /** The keys that lead to it, without a list's places. */
  readonly path: readonly string[]
  /** The item of a list that it belongs to. */
  readonly item?: string | undefined
  readonly was: unknown
  readonly is: unknown
}

type Fields = Readonly<Record<string, unknown>>

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null
const nameOf = (item: unknown) => (isFields(item) && typeof item.name === 'string' ? item.name : undefined)

/** It knows no system's fields, so none can be changed unseen. */
export function differences(was: unknown, is: unknown, path: readonly string[] = [], item?: string): Difference[] {
  // An editor writes as nothing what a fight leaves as 0 or false, and the other way round.
  if (isAlike(was, is) || (!was && !is)) return []
  if (Array.isArray(was) || Array.isArray(is)) return betweenLists([was ?? []].flat(), [is ?? []].flat(), path)
  if (!isFields(was) && !isFields(is)) return [{ path, item, was, is }]
  const [before, after] = [was, is].map((side) => (isFields(side) ? side : {})) as [Fields, Fields]
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(before[key], after[key], [...path, key], item),
  )
}

/** Items are matched by name, so that one which is put first does not seem to change all the rest. */
function betweenLists(was: readonly unknown[], is: readonly unknown[], path: readonly string[]): Difference[] {
  const [before, after] = [was.map(nameOf), is.map(nameOf)]
  const areNamed = [before, after].every((names) => new Set(names).size === names.length && !names.includes(undefined))
  if (!areNamed) {
    const places = Array.from({ length: Math.max(was.length, is.length) }, (_, at) => at)
    return places.flatMap((at) => differences(was[at], is[at], path, `${at + 1}`))
  }
  const names = isAlike(before, after) ? [] : [{ path: [...path, 'name'], was: before, is: after }]
  const fields = is.flatMap((one, at) =>
    differences(was[before.indexOf(after[at])] ?? { name: after[at] }, one, path, after[at]),
  )
  return [...names, ...fields]
}

interface Reader {
  readonly language: Language
  /** The word for a box that is ticked. */
  readonly yes: string
  gearTitle(name: string): string
}

/** Words a difference by the system's roster, which has a column for every field and spells it in both languages. */
export function wording({ columns, lists }: RosterFormat<Named>, { language, yes, gearTitle }: Reader) {
  const spelled = ([english, swedish = english]: readonly string[] = []) => ({ en: english, sv: swedish })[language]
  const byPath = new Map<string, Column>([
    ...columns.map((column) => [column.path, column] as const),
    ...lists.flatMap((list) => list.columns.map((column) => [`${list.path}.${column.path}`, column] as const)),
  ])
  const wordFor = (column: Column | undefined, key: string) =>
    (column && 'words' in column && spelled(column.words[key])) || gearTitle(key)

  return ({ path, item, was, is }: Difference) => {
    const [own, whole] = [path, path.slice(0, -1)].map((keys) => byPath.get(keys.join('.')))
    function valueText(value: unknown): string {
      if (value === undefined || value === false) return '–'
      if (value === true) return yes
      if (Array.isArray(value)) return value.map(valueText).join(', ') || '–'
      return own?.kind === 'dice' ? sayDice(`${value}`, language) : wordFor(own, `${value}`)
    }
    // One column may hold a whole record, such as the points of each body part.
    const field = own
      ? [spelled(own.headers)]
      : whole
        ? [spelled(whole.headers), wordFor(whole, path.at(-1) ?? '')]
        : path
    return {
      title: [item && gearTitle(item), ...field].filter(Boolean).join(' · '),
      was: valueText(was),
      is: valueText(is),
    }
  }
}
