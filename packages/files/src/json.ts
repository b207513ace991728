import { ok, type Result, refuse } from '@holmgang/rules/engine'
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'

class Malformed extends Error {
  constructor(
    reason: string,
    readonly offset: number,
  ) {
    super(reason)
  }
}

/** What is copied from a chat may still have its code fence. The lines keep their numbers. */
export const unfenced = (text: string) => text.replace(/^```\w*$/gm, '')

/** Reads JSON as people write it by hand, with comments and trailing commas. An error names its line. */
export function parseJson(typed: string): Result<unknown, 'invalid'> {
  const text = unfenced(typed)
  if (text.trim() === '') return refuse('invalid', 'the file is empty')
  try {
    const errors: ParseError[] = []
    const tree = parseTree(text, errors, { allowTrailingComma: true })
    const [first] = errors
    if (first) throw new Malformed(inWords(printParseErrorCode(first.error)), first.offset)
    return ok(tree && plain(tree))
  } catch (error) {
    if (error instanceof RangeError) return refuse('invalid', 'the JSON is nested too deeply')
    if (!(error instanceof Malformed)) throw error
    const lines = text.slice(0, error.offset).split(/\r\n?|\n/)
    const column = (lines.at(-1)?.length ?? 0) + 1
    return refuse('invalid', `not valid JSON at line ${lines.length}, column ${column}: ${error.message}`)
  }
}

function plain({ type, value, children = [] }: Node): unknown {
  if (type === 'array') return children.map(plain)
  if (type !== 'object') return value
  const entries = new Map<string, unknown>()
  for (const { children: [key, item] = [], offset } of children) {
    // JSON itself lets the last one win, which would drop an answer without a word.
    if (entries.has(key?.value)) throw new Malformed(`"${key?.value}" is given twice`, offset)
    entries.set(key?.value, item && plain(item))
  }
  return Object.fromEntries(entries)
}

function inWords(code: string): string {
  return code.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase()
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
