import type { Grid } from '../grid'
import { ROSTER_LIMITS, Unreadable } from '../problem'
import { wrongFormat } from '../sniff'
import { rowsOf, sharedStrings } from './cells'
import { partName, unzip } from './unzip'
import { walk } from './xml'

/** Where the workbook is in an archive that does not say. */
const USUAL_PLACE = 'xl/workbook.xml'

type Take = (part: string) => string

/** A relationship, as the format calls it: how one part finds another. */
interface Link {
  readonly id: string | undefined
  /** The last word of its type, which the strict and the transitional format share. */
  readonly kind: string | undefined
  readonly part: string
}

/** Gives the values of every tab, as the spreadsheet last showed them. */
export function readWorkbook(bytes: Uint8Array): Grid[] {
  try {
    const parts = unzip(bytes)
    const names = [...parts.keys()]
    const take: Take = (name) => {
      const text = parts.get(name)?.()
      // Each part is read once, or a thousand tabs could share one large sheet.
      parts.delete(name)
      if (!text) throw new Error('A part is missing')
      return text
    }
    const links = parts.has('_rels/.rels') ? linksOf('', take) : []
    const workbook = links.find(({ kind }) => kind === 'officeDocument')?.part ?? USUAL_PLACE
    const grids = parts.has(workbook) && !workbook.endsWith('.bin') && gridsOf(workbook, take)
    if (!grids) throw otherArchive(names)
    return grids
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
  if (names.includes('ppt/presentation.xml')) return wrongFormat('.pptx', 'a PowerPoint presentation')
  if (names.some((name) => name.endsWith('.iwa'))) return wrongFormat('.numbers', 'a Numbers file')
  if (names.length === 0 || names.some((name) => /^(?:xl\/|\[content_types)/.test(name))) return damaged()
  return wrongFormat('.zip', 'a zip archive with no workbook in it')
}

/** The links that lead from a part, or from the archive itself if `from` is empty. */
function linksOf(from: string, take: Take): Link[] {
  const folder = from.slice(0, from.lastIndexOf('/') + 1)
  const links: Link[] = []
  walk(take(`${folder}_rels/${from.slice(folder.length)}.rels`), {
    open(name, attribute) {
      if (name !== 'Relationship') return
      const part = resolved(folder, attribute('Target') ?? '')
      links.push({ id: attribute('Id'), kind: attribute('Type')?.split('/').at(-1), part })
    },
  })
  return links
}

function resolved(folder: string, target: string): string {
  const path: string[] = []
  for (const step of partName(/^[/\\]/.test(target) ? target : folder + target).split('/')) {
    if (step === '..') path.pop()
    else if (step !== '.' && step !== '') path.push(step)
  }
  return path.join('/')
}

/** Nothing, if the part is some other kind of document. */
function gridsOf(workbook: string, take: Take): Grid[] | undefined {
  const listed: { tab: string | undefined; hidden: boolean; id: string | undefined }[] = []
  walk(take(workbook), {
    open(name, attribute) {
      if (name !== 'sheet') return
      listed.push({
        tab: attribute('name'),
        hidden: (attribute('state') ?? 'visible') !== 'visible',
        id: attribute('id'),
      })
    },
  })
  if (listed.length === 0) return undefined

  const links = linksOf(workbook, take)
  const sheets = new Map(links.filter(({ kind }) => kind === 'worksheet').map(({ id, part }) => [id, part]))
  const tabs = listed.flatMap(({ id, ...tab }) => {
    const at = sheets.get(id)
    return at ? { ...tab, at } : []
  })
  const stringsAt = links.find(({ kind }) => kind === 'sharedStrings')?.part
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
