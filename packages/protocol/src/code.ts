/** Consonants only: a code spells no word, and has no O or I to mistake for a digit. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'
export const CODE_LENGTH = 5

/** A code as it is stored, from a code as it was typed. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s.-]/g, '').toUpperCase()
}
