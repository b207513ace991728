import { gist, LOOK_PARTS, type Look, SHAPES } from '@holmgang/rules/engine'
import type { Reading } from './cell'
import { excerpt } from './problem'

/** A look in which nothing is chosen is still not the same sheet as one with no look. */
const NOTHING_CHOSEN = 'usual'

/** A part and its option, or a weapon's name in quotes and its shape. */
const ENTRY = /\s*(?:("(?:[^"\\]|\\.)*")|([^,;"]+)[\s:=])[\s:=]*([^\s,;"]+)\s*(?:[,;]|$)/y
const LONGEST_LOOK = 12_000
const LONGEST_WORDS = /[^,;"]{600}/

/** What tidying a cell, or saving it in another encoding, could change. */
const FRAGILE = /[^ -~À-ÿ]| (?= )/g

/** Such as `folk dwarf, beard forked, "Grudge" hammer`. */
export function writeLook({ shapes, ...parts }: Look): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const entries = [
    ...Object.entries(parts).flatMap(([part, option]) => (option ? `${part} ${option}` : [])),
    ...(Array.isArray(shapes) ? shapes : []).map(
      (drawn) => `${JSON.stringify(String(drawn?.name)).replace(FRAGILE, escaped)} ${drawn?.shape}`,
    ),
  ]
  return entries.join(', ') || NOTHING_CHOSEN
}

export function readLook(text: string): Reading {
  if (gist(text) === NOTHING_CHOSEN) return { value: {} }
  if (text.length > LONGEST_LOOK || LONGEST_WORDS.test(text)) return notAnEntry(text)
  const parts = new Map<string, string>()
  const shapes: { name: string; shape: string }[] = []

  for (let at = 0; at < text.length; at = ENTRY.lastIndex) {
    ENTRY.lastIndex = at
    const [, quoted, named = '', word] = ENTRY.exec(text) ?? []
    if (!word) return notAnEntry(text.slice(at))
    const [part, options] = Object.entries(LOOK_PARTS).find(([part]) => gist(part) === gist(named)) ?? []
    const known: readonly string[] | undefined = quoted ? SHAPES : options
    if (!known) return unknown(named, Object.keys(LOOK_PARTS))
    const option = known.find((each) => gist(each) === gist(word))
    if (!option) return unknown(word, known)

    if (part) {
      if (parts.has(part)) return { code: 'conflict', reason: `"${part}" is given twice` }
      parts.set(part, option)
    } else {
      const name = unquoted(quoted ?? '')
      if (name === undefined) return notAnEntry(text.slice(at))
      shapes.push({ name, shape: option })
    }
  }
  return { value: { ...Object.fromEntries(parts), ...(shapes.length > 0 && { shapes }) } }
}

function unquoted(quoted: string): string | undefined {
  try {
    return JSON.parse(quoted)
  } catch {
    return undefined
  }
}

function notAnEntry(text: string): Reading {
  return { code: 'bad-value', reason: `"${excerpt(text.trim())}" is not a part and its option, such as "hair braid"` }
}

function unknown(word: string, known: readonly string[]): Reading {
  return { code: 'unknown-word', reason: `"${excerpt(word.trim())}" is not one of ${known.join(', ')}` }
}
