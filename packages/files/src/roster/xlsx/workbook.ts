import type { Grid } from '../grid'
import { ROSTER_LIMITS } from '../limits'
import { Unreadable } from '../problem'
import { wrongFormat } from '../sniff'
import { rowsOf, sharedStrings } from './cells'
import { unzip } from './unzip'
import { walk } from './xml'

const WORKBOOK = 'xl/workbook.xml'
const NEEDED = /^xl\/(?:[^/]+\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+)$/

/** Gives the values of every tab, as the spreadsheet last showed them. */
export function readWorkbook(bytes: Uint8Array): Grid[] {
  try {
    const parts = unzip(bytes, NEEDED)
    if (!parts.has(WORKBOOK)) throw otherArchive([...parts.keys()])
    return gridsOf((name = '') => {
      const part = parts.get(name)
      // Each part is read once, or a thousand tabs could share one large sheet.
      parts.delete(name)
      if (!part) throw new Error('A part is missing')
      return part()
    })
  } catch (error) {
    if (error instanceof Unreadable) throw error
    throw damaged()
  }
}

function damaged(): Unreadable {
  return new Unreadable('damaged', 'the workbook is damaged or cut short; open it in a spreadsheet and save it again')
}

function otherArchive(names: readonly string[]): Unreadable {
  if (names.includes('mimetype')) return wrongFormat('.ods', 'an OpenDocument file, such as .ods')
  if (names.includes('xl/workbook.bin')) return wrongFormat('.xlsb', 'a binary .xlsb workbook')
  if (names.includes('word/document.xml')) return wrongFormat('.docx', 'a Word document')
  if (names.some((name) => name.endsWith('.iwa'))) return wrongFormat('.numbers', 'a Numbers file')
  if (names.length === 0 || names.some((name) => /^(?:xl\/|\[content_types)/.test(name))) return damaged()
  return wrongFormat('.zip', 'a zip archive with no workbook in it')
}

function gridsOf(take: (name: string | undefined) => string): Grid[] {
  const sheets = new Map<string | undefined, string>()
  let stringsAt: string | undefined
  walk(take('xl/_rels/workbook.xml.rels'), {
    open(name, attribute) {
      if (name !== 'Relationship') return
      const target = `xl/${attribute('Target')?.replace(/^(?:\/xl|\.)\//, '')}`.toLowerCase()
      if (attribute('Type')?.endsWith('/worksheet')) sheets.set(attribute('Id'), target)
      if (attribute('Type')?.endsWith('/sharedStrings')) stringsAt = target
    },
  })

  const tabs: { tab: string | undefined; hidden: boolean; at: string }[] = []
  walk(take(WORKBOOK), {
    open(name, attribute) {
      const at = name === 'sheet' && sheets.get(attribute('id'))
      if (at) tabs.push({ tab: attribute('name'), hidden: (attribute('state') ?? 'visible') !== 'visible', at })
    },
  })

  const strings = stringsAt ? sharedStrings(take(stringsAt)) : []
  let spent = 0
  const spend = (length: number) => {
    spent += length
    if (spent > ROSTER_LIMITS.unpackedBytes) throw new Unreadable('too-large', 'the workbook holds too much text')
  }
  return tabs.map(({ tab, hidden, at }) => ({
    tab: tabs.length > 1 ? tab : undefined,
    hidden,
    rows: rowsOf(take(at), strings, spend),
  }))
}
