import { FILE_KINDS, kindOfBytes } from '../kind'
import { Unreadable } from './problem'

export function wrongFormat(format: string, what = `a file of the kind ${format}`): Unreadable {
  return new Unreadable('wrong-format', `this is ${what}; save the roster as .xlsx or CSV, or paste its cells`, {
    value: format,
  })
}

export function notText(): Unreadable {
  return wrongFormat('binary', 'neither text nor an .xlsx workbook')
}

/** Whether the bytes are a zip archive, as an xlsx workbook is. Known kinds that we cannot read are refused by name. */
export function isZip(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 4))
  if (start === '\xd0\xcf\x11\xe0') throw wrongFormat('.xls', 'an old .xls workbook, or one with a password')
  if (start === '%PDF') throw wrongFormat('.pdf', 'a PDF')
  const kind = kindOfBytes(bytes)
  if (kind === 'backup') throw new Unreadable(kind, FILE_KINDS[kind])
  return kind === 'workbook'
}

export function refuseOtherThanCells(text: string): void {
  if (/^\s*<(\?xml|!doctype|html|table|meta)/i.test(text)) throw wrongFormat('.html/.xml', 'a web page or an XML file')
  if (text.startsWith('{\\rtf')) throw wrongFormat('.rtf', 'an RTF document')
  if (text.includes('\0')) throw notText()
}

/** A title row may start with a bracket too, so this looks further than the first sign. */
export function isJson(text: string): boolean {
  return /^\s*(?:\/\/.*[\r\n]\s*|\/\*(?:(?!\*\/)[\s\S])*\*\/\s*){0,20}(?:\{|\[\s*(?:[[\]{"/]|$))/.test(
    text.slice(0, 10_000),
  )
}
