import { unfenced } from '../json'
import { readDelimited } from './delimited'
import { Findings } from './findings'
import { readJson } from './from-json'
import { readOwnText } from './own-text'
import { ROSTER_LIMITS, type RosterProblem, Unreadable } from './problem'
import type { Omission, RosterSystem } from './sheet'
import { isJson, isZip, notText, refuseOtherThanCells } from './sniff'
import { readGrids } from './table'

export interface Roster<Sheet> {
  readonly sheets: Sheet[]
  /** Headers that mean nothing to the system, as typed. A column with no header is given by its letter. */
  readonly ignoredColumns: string[]
  /** Only there when a fighter came in without something, as from a stat block. */
  readonly omissions?: Omission[]
}

export type RosterResult<Sheet> =
  { readonly ok: true; readonly value: Roster<Sheet> } | { readonly ok: false; readonly problems: RosterProblem[] }

/** Reads a file's bytes, or pasted cells. It gives all the fighters or none. */
export async function readRoster<Sheet>(
  system: RosterSystem<Sheet>,
  source: Uint8Array | string,
): Promise<RosterResult<Sheet>> {
  const findings = new Findings<Sheet>()
  try {
    await readInto(findings, system, source)
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    findings.refuse([error.problem])
  }
  const { sheets, problems, ignoredColumns, omissions } = findings
  return problems.length > 0
    ? { ok: false, problems }
    : { ok: true, value: { sheets, ignoredColumns: [...ignoredColumns], ...(omissions.length > 0 && { omissions }) } }
}

async function readInto<Sheet>(findings: Findings<Sheet>, system: RosterSystem<Sheet>, source: Uint8Array | string) {
  if (source.length > ROSTER_LIMITS.bytes) {
    throw new Unreadable('too-large', `the limit for a roster is ${ROSTER_LIMITS.bytes / 1e6} MB`)
  }
  if (typeof source !== 'string' && isZip(source)) {
    // Most rosters are text, and need neither a zip nor an XML reader.
    const { readWorkbook } = await import('./xlsx/workbook')
    readGrids(system, readWorkbook(source), findings)
  } else {
    const text = unwrapped(typeof source === 'string' ? source : await textOf(source))
    refuseOtherThanCells(text)
    if (isJson(text)) readJson(system, text, findings)
    else if (!readOwnText(system, text, findings)) readGrids(system, [readDelimited(system.roster, text)], findings)
  }
  if (findings.sheets.length + findings.problems.length === 0)
    throw new Unreadable('empty', 'the roster holds no fighters')
}

async function textOf(bytes: Uint8Array): Promise<string> {
  // Pasted cells and exports need no decoder.
  const { decodeText } = await import('../text')
  const text = decodeText(bytes)
  if (text === undefined) throw notText()
  return text
}

/** Removes a byte order mark, the Ctrl-Z with which old programs end a file, and a code fence copied from a chat. */
function unwrapped(text: string): string {
  return unfenced((text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/^\ufeff+/, ''))
}
