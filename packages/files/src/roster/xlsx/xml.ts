/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen'

export interface Visitor {
  open?(name: string, attribute: (name: string) => string | undefined): void
  text?(text: string): void
  close?(name: string): void
}

/** Programs differ in their namespace prefixes, and no two names that we look for differ only in that. */
const local = (name: string) => name.slice(name.indexOf(':') + 1)

/** It throws on broken XML. No DTD is read, so entities cannot expand. */
export function walk(xml: string, visitor: Visitor): void {
  const parser = new Parser()
  parser.on('openTag', (name, attributes, decode) =>
    visitor.open?.(local(name), (wanted) => {
      const [, value] = Object.entries(attributes()).find(([key]) => local(key) === wanted) ?? []
      return value && decode(value)
    }),
  )
  parser.on('text', (text, decode) => visitor.text?.(unescaped(text, decode)))
  parser.on('cdata', (text) => visitor.text?.(text))
  parser.on('closeTag', (name) => visitor.close?.(local(name)))
  parser.parse(xml)
}

/** The parser's own decoder cuts a character reference to 16 bits, which would spoil an emoji. */
function unescaped(text: string, decode: (text: string) => string): string {
  return text.replace(/&(?:#(x[\da-f]+|\d+)|\w+);/gi, (entity, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : decode(entity),
  )
}
