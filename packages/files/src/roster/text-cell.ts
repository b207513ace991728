/** What a spreadsheet shows for a formula that failed, in any language: `#REF!`, `#NAMN?`, `#N/A`. */
export const FAILED_FORMULA = /^#(?:[\p{Lu}/\d]+[!?]|N\/A|SAKNAS)$/u
/** What is left of a letter that was read in the wrong encoding and saved again. */
export const LOST_LETTER = /\ufffd/

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT = /^[=+\-@＝＋－＠]|^[\d\s.,:/%()e+-]+$(?<=[\d%).])|^(?:true|false|sant|falskt)$/i

/** Removes what typing, pasting and saving leave in a cell. A dash alone is a way of leaving it empty. */
export function tidy(cell: string): string {
  const text = cell
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
  return /^[-–—]$/.test(text) ? '' : text
}

function needsGuard(text: string): boolean {
  const core = text.replace(/^'+/, '')
  return NOT_TEXT.test(core) || FAILED_FORMULA.test(core) || LOST_LETTER.test(core) || tidy(core) !== core
}

/** As in a spreadsheet, an apostrophe in front says that the rest is to be taken as it stands. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text
}

/** The text behind a guard. An apostrophe that guards nothing, as in `'t Hooft`, is part of the name. */
export function unguarded(cell: string): string | undefined {
  const text = cell.trim()
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : undefined
}
