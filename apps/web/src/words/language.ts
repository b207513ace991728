import { type KeyOf, LANGUAGES, type Language, type Values } from '@holmgang/rules/engine'
import i18next from 'i18next'
import { usePreferences } from '../browser/preferences'

const isOurs = (tag: string): tag is Language => LANGUAGES.some((ours) => ours === tag)

/** It holds for the life of the page, so `t` is a plain function. Choosing another reloads, and loses nothing. */
export const language: Language =
  usePreferences.getState().language ?? navigator.languages.map((tag) => tag.slice(0, 2)).find(isOurs) ?? 'en'

/** The browser's own variety of that language, for dates and lists. */
export const locale = navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language

document.documentElement.lang = language

i18next.init({
  lng: language,
  resources: {},
  // React escapes what it shows. `skipOnVariables` keeps a name such as "{{x}}" from being read as a placeholder.
  interpolation: { escapeValue: false, skipOnVariables: true },
  // The browser tests fail on any error in the console, so they catch a screen that did not fetch its words.
  parseMissingKeyHandler(key) {
    console.error(`No words for ${key}`)
    return key
  },
})

type Texts<Words> = Readonly<Record<Language, () => Promise<{ readonly default: Words }>>>

/**
 * Words come in two parts: those of play, which a phone needs for its first card, and those of the menus, forms and
 * GM's screens. Only one language is fetched.
 */
export function phrasebook<Play extends object, Menus extends object>(
  namespace: string,
  play: Texts<Play>,
  menus: Texts<Menus>,
) {
  const translate = i18next.getFixedT(language, namespace)
  const loader = (texts: Texts<object>) => {
    let loading: Promise<unknown> | undefined
    return () =>
      (loading ??= texts[language]().then((words) => i18next.addResourceBundle(language, namespace, words.default)))
  }
  return {
    t: (key: KeyOf<Play> | KeyOf<Menus>, values: Values = {}): string =>
      translate(key as string, { replace: values, count: values.count as number }),
    loadPlayWords: loader(play),
    loadMenuWords: loader(menus),
  }
}

/** Words that no phone needs for its first card, and that therefore come in one part. */
export function glossary<Words extends object>(namespace: string, texts: Texts<Words>) {
  const { t, loadMenuWords: loadWords } = phrasebook(namespace, texts, texts)
  return { t, loadWords }
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items)
}
