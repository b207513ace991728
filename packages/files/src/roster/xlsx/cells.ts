import { columnIndex, type Row } from '../grid'
import { walk } from './xml'

/** Stands for a formula that a program wrote and no spreadsheet has yet worked out. */
const NO_RESULT = '#FORMULA!'
const LONGEST_TEXT = 32_767

/** Gathers a string's runs of text, but not the phonetic guides that may follow them. */
class Runs {
  private text = ''
  private isOpen = false
  private isPhonetic = false

  constructor(private readonly element: 't' | 'v') {}

  mark(name: string, isOpening: boolean): void {
    if (name === 'rPh') this.isPhonetic = isOpening
    if (name === this.element) this.isOpen = isOpening
  }

  add(text: string): void {
    if (this.isOpen && !this.isPhonetic) this.text += text
  }

  take(): string {
    const { text } = this
    this.text = ''
    if (text.length > LONGEST_TEXT) throw new Error('No spreadsheet holds so long a cell')
    return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
  }
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = []
  const runs = new Runs('t')
  walk(xml, {
    open: (name) => runs.mark(name, true),
    text: (text) => runs.add(text),
    close(name) {
      runs.mark(name, false)
      if (name === 'si') strings.push(runs.take())
    },
  })
  return strings
}

/** `spend` is told the length of each cell: one long shared string in every cell is a bomb of its own. */
export function rowsOf(xml: string, strings: readonly string[], spend: (length: number) => void): Row[] {
  const rows: Row[] = []
  const [inline, value] = [new Runs('t'), new Runs('v')]
  let row = { number: 0, cells: new Map<number, string>() }
  let cell = { index: -1, type: '', isFormula: false }
  walk(xml, {
    open(name, attribute) {
      inline.mark(name, true)
      value.mark(name, true)
      // A row or cell that gives no address follows the one before.
      if (name === 'row') {
        row = { number: Number(attribute('r')) || row.number + 1, cells: new Map() }
        cell.index = -1
      }
      if (name === 'c') {
        const letters = attribute('r')?.match(/^[A-Z]{1,3}/)?.[0]
        cell = { index: letters ? columnIndex(letters) : cell.index + 1, type: attribute('t') ?? '', isFormula: false }
      }
      if (name === 'f') cell.isFormula = true
    },
    text(text) {
      inline.add(text)
      value.add(text)
    },
    close(name) {
      inline.mark(name, false)
      value.mark(name, false)
      if (name === 'row' && row.cells.size > 0) rows.push(row)
      if (name !== 'c') return
      const text = shown(inline.take(), value.take(), cell, strings)
      spend(text.length)
      if (text.trim()) row.cells.set(cell.index, text)
    },
  })
  return rows
}

/** Some programs write both an inline string and a value. The cell's type says which of them counts. */
function shown(
  inline: string,
  stored: string,
  cell: { type: string; isFormula: boolean },
  strings: readonly string[],
): string {
  if (inline !== '' && (cell.type === 'inlineStr' || stored === '')) return inline
  if (stored === '') return cell.isFormula && cell.type !== 'str' ? NO_RESULT : ''
  if (cell.type === 'b') return stored === '1' ? 'TRUE' : 'FALSE'
  const text = cell.type === 's' ? strings[Number(stored)] : stored
  if (text === undefined) throw new Error('No such shared string')
  return text
}
