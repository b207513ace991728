import type { Column, Named, RosterFormat } from '@holmgang/rules'
import { gist } from '@holmgang/rules/engine'
import { diceWords } from '../words/formats'
import { language, textsIn } from '../words/language'
import type { Difference } from './differences'
import { t } from './words'

/**
 * Words a difference by the system's roster, which has a column for every field. A column's spellings begin with the
 * English one and do not say which language the rest are in, so the viewer's is the one that their screens use too.
 */
export function wording(system: string, { columns, lists }: RosterFormat<Named>, gearTitle: (name: string) => string) {
  const used = new Set(language === 'en' ? [] : ['app', 'aftermath', system].flatMap(textsIn).map(gist))
  const spelled = (spellings: readonly string[] = []) => spellings.find((one) => used.has(gist(one))) ?? spellings[0]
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
      if (value === true) return t('change.yes')
      if (Array.isArray(value)) return value.map(valueText).join(', ') || '–'
      return own?.kind === 'dice' ? diceWords(`${value}`) : wordFor(own, `${value}`)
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
