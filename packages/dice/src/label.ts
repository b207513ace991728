import { type Dice, LIMITS } from './dice'
import { parseDice } from './notation'
import type { Checked } from './problem'

/** A free roll, as people type it in a chat: `/r 1d20+5 attack`. */
export interface LabelledDice {
  readonly dice: Dice
  /** The notation alone. */
  readonly expression: string
  readonly label?: string
}

/** Not `/gmroll` and its like: a roll that was meant to be secret must not be made in the open. */
const COMMAND = /^\s*\/r(?:oll)?(?=[\s\d(])/i
const TAG = /([\w%!)]\s*)\[(\p{L}[^[\]]*)\]/gu

/** What may have been meant to change the roll: `kh9`, `OP 9-10`, `x2`, `adv`, `plus 2`, or a stray letter. */
const MODIFIER =
  /^(?:\P{L}|.$|\p{L}+[\d%!<>=]|(?:[dkprtx]|[dk][hl]|[öo]p|adv|dis|(?:dis)?advantage|fördel|nackdel|plus|minus|times|gånger)(?!\p{L}))/iu
const ARITHMETIC = /(?<!\p{L})[dt][\d%]|[-−–+*×/]\s*\d/iu

/** Reads dice with an optional label: words after them, `[tags]` after their terms, or anything after a `#`. */
export function parseLabelled(typed: string): Checked<LabelledDice> {
  // The parser refuses it for its length, before any pattern here has to go through it.
  if (typed.length > LIMITS.characters) return labelled(typed, [])
  const [before = '', ...comment] = typed.normalize('NFC').split('#')
  const tags: string[] = []
  // What is not notation is blanked out, so that an error still counts characters as they were typed.
  const text = before.replace(COMMAND, blank).replace(TAG, (whole, term: string, tag: string) => {
    if (ARITHMETIC.test(tag)) return whole
    tags.push(tag)
    return term.padEnd(whole.length)
  })

  const end = endOfDice(text)
  const words = text.slice(end).trim()
  if (MODIFIER.test(words) || ARITHMETIC.test(words)) return slip(text, words)
  return labelled(text.slice(0, end), [...tags, words, comment.join('#')])
}

function blank(text: string): string {
  return ' '.repeat(text.length)
}

/** Only a space can end the dice, or `1d8 piercing` would penetrate and `1d2O` would be a d2. */
function endOfDice(text: string): number {
  const ends = [...text.matchAll(/\s+|$/g)].map(({ index }) => index)
  return ends.findLast((end) => parseDice(text.slice(0, end)).ok) ?? text.length
}

/** Words that start with a letter get advice on labels. For the rest, the parser says best what is wrong. */
function slip(text: string, words: string): Checked<LabelledDice> {
  const whole = labelled(text, [])
  if (!/^\p{L}/u.test(words) || (!whole.ok && whole.problem.code !== 'unreadable')) return whole
  const at = text.lastIndexOf(words) + 1
  const message = `"${words}" is not dice, and may not be meant as a label; if it is, put # before it (at character ${at})`
  return { ok: false, problem: { code: 'bad-label', at, message } }
}

function labelled(notation: string, labels: readonly string[]): Checked<LabelledDice> {
  const parsed = parseDice(notation)
  if (!parsed.ok) return parsed
  const label = labels.map(oneLine).filter(Boolean).join(', ')
  return { ok: true, value: { dice: parsed.value, expression: oneLine(notation), ...(label && { label }) } }
}

/** A label is shown to others, so it may not break their lines or turn them round. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim()
}
