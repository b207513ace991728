import { sayDice } from '@holmgang/dice'
import { language, locale } from './language'

export const dateOf = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }).format

/** Notation that has been checked, as the reader would say it. */
export function diceWords(notation: string): string {
  return sayDice(notation, language)
}

export const percentOf = new Intl.NumberFormat(language, { style: 'percent' }).format
