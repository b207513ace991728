import type { KeyOf, Values } from '@holmgang/rules/engine/words'
import i18next from 'i18next'
import { LANGUAGES, type Language, usePreferences } from '../preferences'

const isOurs = (tag: string): tag is Language => LANGUAGES.some((ours) => ours === tag)

/** It holds for the life of the page, so `t` is a plain function. Choosing another reloads, and loses nothing. */
export const language: Language =
  usePreferences.getState().language ?? navigator.languages.map((tag) => tag.slice(0, 2)).find(isOurs) ?? 'en'

document.documentElement.lang = language

// React escapes what it shows. `skipOnVariables` keeps a name such as "{{x}}" from being read as a placeholder.
i18next.init({ lng: language, resources: {}, interpolation: { escapeValue: false, skipOnVariables: true } })

export type Texts<Words> = Readonly<Record<Language, () => Promise<{ readonly default: Words }>>>

export interface Phrasebook<Words> {
  readonly t: (key: KeyOf<Words>, values?: Values) => string
  /** Fetches the one language that is in use. `t` works once it has settled. */
  load(): Promise<void>
}

export function phrasebook<Words>(namespace: string, texts: Texts<Words>): Phrasebook<Words> {
  const translate = i18next.getFixedT(language, namespace)
  let loading: Promise<void> | undefined
  return {
    t: (key: string, values: Values = {}) => translate(key, { replace: values, count: values.count as number }),
    load() {
      loading ??= texts[language]().then((words) => void i18next.addResourceBundle(language, namespace, words.default))
      return loading
    },
  }
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language).format(items)
}
