import { sayDice } from '@holmgang/dice'
import { language } from './language'

/** Notation that has been checked, as the reader would say it. */
export function diceWords(notation: string): string {
  return sayDice(notation, language)
}
