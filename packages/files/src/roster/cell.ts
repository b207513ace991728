import { notation, parseDice } from '@holmgang/dice'
import { type CellType, gist, type Look, meaningOf, type Vocabulary } from '@holmgang/rules/engine'
import { readLook, writeLook } from './look-cell'
import { excerpt, type RosterProblemCode } from './problem'
import { FAILED_FORMULA, guarded, LOST_LETTER, tidy, unguarded } from './text-cell'

/** The value is undefined for a cell that says nothing. */
export type Reading = { readonly value: unknown } | { readonly code: RosterProblemCode; readonly reason: string }

const FLAGS: Vocabulary<'true' | 'false'> = {
  true: ['yes', 'y', 'ja', 'j', 'sant', 'x', '1'],
  false: ['no', 'n', 'nej', 'falskt', '0'],
}
const NO_TALLY: Vocabulary<'none'> = { none: ['none', 'inga', 'ingen'] }
const LONGEST_CELL = 20_000

const fault = (code: RosterProblemCode, text: string, reason: string): Reading => ({
  code,
  reason: `"${excerpt(text)}" ${reason}`,
})

export function readCell(type: CellType, cell: string): Reading {
  if (cell.length > LONGEST_CELL) return fault('bad-value', cell, 'is far too long')
  const literal = type.kind === 'text' ? unguarded(cell) : undefined
  if (literal !== undefined) return { value: literal }

  const typed = tidy(cell)
  if (FAILED_FORMULA.test(typed)) {
    return fault('bad-value', typed, 'stands for a formula with no result; mend or recalculate it, and save again')
  }
  if (LOST_LETTER.test(typed)) {
    return fault('bad-value', typed, 'has lost a letter by being saved in the wrong encoding; type it again')
  }
  if (type.kind === 'text') return { value: typed || undefined }

  const text = typed.replace(/^'/, '')
  if (text === '' || /^n\/a$/i.test(text)) return { value: undefined }
  if (type.kind === 'number') return readNumber(type, text)
  if (type.kind === 'choice') return readWord(type.words, text)
  if (type.kind === 'tally') return readTally(type.words, text)
  if (type.kind === 'look') return readLook(text)
  if (type.kind === 'flag') {
    const flag = readWord(FLAGS, text)
    return 'value' in flag ? { value: flag.value === 'true' } : flag
  }
  const parsed = parseDice(text)
  if (!parsed.ok)
    return fault('bad-dice', text, `is not dice such as 1d10! or 2T6+1: ${excerpt(parsed.problem.message)}`)
  return { value: cell.startsWith("'") ? cell.slice(1) : notation(parsed.value) }
}

export function writeCell(type: CellType, value: unknown): string {
  if (value === undefined) return ''
  if (type.kind === 'look') return writeLook(value as Look)
  const text = String(value)
  if (type.kind === 'text') return guarded(text)
  if (type.kind === 'choice') return type.words[text]?.[0] ?? text
  if (type.kind === 'flag') return FLAGS[value ? 'true' : 'false'][0]
  if (type.kind === 'tally') {
    const parts = Object.entries(value as object).map(([key, count]) => `${type.words[key]?.[0] ?? key} ${count}`)
    return parts.join(', ') || NO_TALLY.none[0]
  }
  if (type.kind === 'number') return text
  const parsed = parseDice(text)
  return parsed.ok && notation(parsed.value) === text && !text.startsWith('-') ? text : `'${text}`
}

function readWord(words: Vocabulary, text: string): Reading {
  const value = meaningOf(words, text)
  if (value !== undefined) return { value }
  const known = Object.values(words).map(([word]) => word)
  return fault('unknown-word', text, `is not one of ${known.join(', ')}`)
}

function readNumber({ named = [], large, notation: own }: CellType & { kind: 'number' }, text: string): Reading {
  const written = own?.read(text.replace(/[−–]/g, '-'))
  if (written !== undefined) return { value: written }
  let digits = text.replace(/^[−–]/, '-')
  if (large && /^[1-9]\d{0,2}[.,]000$/.test(digits)) {
    return fault('not-a-number', text, 'may or may not be thousands; write it with no point or comma')
  }
  const grouped = large && /^([1-9]\d{0,2}([ .,'])\d{3}(?:\2\d{3})*)([.,]\d\d?)?$/.exec(digits)
  if (grouped) digits = `${grouped[1]?.replace(/\D/g, '')}${grouped[3] ?? ''}`
  if (/^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i.test(digits)) {
    // A formula's 13.999999999999998 is shown as 14. Adding 0 removes the sign from -0.
    return { value: Number(Number(digits.replace(',', '.')).toPrecision(15)) + 0 }
  }
  const key = gist(text)
  const [value] = named.find(([, words]) => words.some((word) => gist(word) === key)) ?? []
  if (value !== undefined) return { value }
  const names = named.map(([, [word]]) => word).join(', ')
  if (own) return fault('not-a-number', text, `is not a number, nor written as ${own.example}`)
  return fault('not-a-number', text, names ? `is neither a number nor one of ${names}` : 'is not a number')
}

function readTally(words: Vocabulary, text: string): Reading {
  const tally = new Map<unknown, number>()
  const parts = meaningOf(NO_TALLY, text) ? [] : text.split(/[,;]/).filter((part) => part.trim())
  for (const part of parts.map((each) => each.trim())) {
    const [, name, count] = /^([^\d-]+)(\d+)\)?$/.exec(part) ?? []
    if (!name)
      return fault('bad-value', part, `is not a name and a number, such as "${Object.values(words)[0]?.[0]} 2"`)
    const word = readWord(words, name.trim())
    if (!('value' in word)) return word
    if (tally.has(word.value)) return fault('conflict', name.trim(), 'is given twice')
    tally.set(word.value, Number(count))
  }
  return { value: Object.fromEntries(tally) }
}
