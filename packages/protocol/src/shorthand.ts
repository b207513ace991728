import { put } from '@holmgang/rules/engine'

/**
 * JSON in about a third of the bytes. A word that both ends know is one character, and nothing is quoted or separated:
 * `{ "card": "hold", "faces": [9, 3], "by": "Åsa" }` could be `{ABC[9,3,]D'3,Åsa}`.
 */

const [TEXT, END, YES, NO, NULL] = ["'", ',', '+', '!', '_']

/** The first words get the characters that take one byte, and the rest those from U+00C0 on. */
const SHORTEST = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz#$%&()*./:;<=>?@^`|~'

function signOf(place: number): string {
  return SHORTEST[place] ?? String.fromCharCode(0xc0 + place - SHORTEST.length)
}

/** A value that is written already, for a part that many messages have in common. */
export class Shorthand {
  constructor(readonly text: string) {}
}

export function shorthandWriter(words: readonly string[]): (value: unknown) => string {
  const signs = new Map(words.map((word, place) => [word, signOf(place)]))
  const text = (string: string) => signs.get(string) ?? TEXT + string.length + END + string

  function write(value: unknown): string {
    if (typeof value === 'string') return text(value)
    if (typeof value === 'number' && Number.isFinite(value)) return value + END
    if (typeof value === 'boolean') return value ? YES : NO
    if (typeof value !== 'object' || value === null) return NULL
    if (value instanceof Shorthand) return value.text

    let inner = ''
    if (Array.isArray(value)) {
      for (const item of value) inner += write(item)
      return `[${inner}]`
    }
    for (const key in value) {
      const part = (value as Record<string, unknown>)[key]
      if (part !== undefined) inner += text(key) + write(part)
    }
    return `{${inner}}`
  }
  return write
}

export function shorthandReader(words: readonly string[]): (written: string) => unknown {
  const meanings: string[] = []
  for (const [place, word] of words.entries()) meanings[signOf(place).charCodeAt(0)] = word
  let [source, at] = ['', 0]

  function number(): number {
    const start = at
    at = source.indexOf(END, at) + 1
    if (at === 0) throw new SyntaxError('The shorthand ends too soon')
    return Number(source.slice(start, at - 1))
  }

  function read(): unknown {
    const word = meanings[source.charCodeAt(at)]
    const sign = source[at++]
    if (word !== undefined) return word
    switch (sign) {
      case '{': {
        const record: Record<string, unknown> = {}
        while (source[at] !== '}') put(record, read() as string, read())
        at += 1
        return record
      }
      case '[': {
        const items = []
        while (source[at] !== ']') items.push(read())
        at += 1
        return items
      }
      case TEXT: {
        const length = number()
        at += length
        return source.slice(at - length, at)
      }
      case YES:
        return true
      case NO:
        return false
      case NULL:
        return null
      default:
        at -= 1
        return number()
    }
  }

  return (written) => {
    source = written
    at = 0
    return read()
  }
}
