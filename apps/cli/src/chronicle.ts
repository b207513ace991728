import type { Scene, SceneResult } from '@holmgang/files'
import { createInstance } from 'i18next'

/** A played scene in English: each result with its sums, and then how things stand. */
export function chronicle({ system, cast }: Scene, { events, report }: SceneResult): string[] {
  const i18n = createInstance()
  i18n.init({
    lng: 'en',
    resources: { en: { translation: system.teller.english } },
    interpolation: { escapeValue: false },
    initAsync: false,
  })
  const voice = { t: (key: string, values = {}) => i18n.t(key, values), nameOf: (id: string) => cast.nameOf(id) }

  // The pairs of a sub-fight each open with the round's heading, which is printed once.
  let lastHeading: string | undefined
  const told = events
    .flatMap((event) => system.redact(event, () => true) ?? [])
    .flatMap((event) => {
      const { heading, reason, result, quote, sums = [], rules = [] } = system.teller.tell(event, voice)
      const cited = rules.length > 0 ? `(${rules.join(', ')})` : undefined
      const sentence = [reason, result, cited].filter(Boolean).join(' ')
      const opening = heading && heading !== lastHeading ? ['', heading] : []
      lastHeading = heading
      const quoted = quote?.split('\n').map((line) => `    > ${line}`) ?? []
      return [...opening, `  ${sentence}`, ...quoted, ...sums.map((sum) => `      ${sum}`)]
    })
  const standing = Object.entries(report.fighters).map(([name, state]) => `${name}: ${inWords(state)}`)
  const waiting = report.waiting.map(({ fighter, fields }) => `Waiting for ${fighter}: ${fields.join(', ')}`)
  return [...told, '', ...standing, ...waiting]
}

function inWords(state: unknown): string {
  if (typeof state !== 'object' || state === null) return String(state)
  if (Array.isArray(state)) return state.map(inWords).join(', ') || 'none'
  return Object.entries(state)
    .filter(([, value]) => value !== false)
    .map(([key, value]) =>
      value === true ? key : typeof value === 'object' ? `${key} (${inWords(value)})` : `${key} ${value}`,
    )
    .join(', ')
}
