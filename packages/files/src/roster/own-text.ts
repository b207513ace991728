import type { RosterFormat } from '@holmgang/rules/engine'
import { readDelimited } from './delimited'
import type { Findings } from './findings'
import { excerpt, problem, Unreadable } from './problem'
import type { RosterSystem } from './sheet'
import { holdsRoster } from './table'

/** Running text is slower to read than cells. This is a few hundred creatures, with their descriptions. */
const LONGEST_TEXT = 500_000

/** Reads a text in the system's own format, such as a stat block. False, if it has none or the text is not in it. */
export function readOwnText<Sheet>(system: RosterSystem<Sheet>, text: string, findings: Findings<Sheet>): boolean {
  const { readText } = system.roster
  if (!readText || isTable(system.roster, text)) return false
  const fighters = readText(text.slice(0, LONGEST_TEXT))
  if (fighters.length > 0 && text.length > LONGEST_TEXT) {
    const limit = LONGEST_TEXT.toLocaleString('en')
    throw new Unreadable('too-large', `the limit for text that is not a table is ${limit} characters; split the file`)
  }

  for (const [index, { sheet, faults, ...omitted }] of fighters.entries()) {
    if (findings.isFull) break
    const who = sheet.name ? `"${excerpt(sheet.name)}"` : `fighter ${index + 1}`
    const parsed = system.schemas.sheet.safeParse(sheet)
    if (faults.length > 0) findings.refuse(faults.map((fault) => problem('missing-value', `${who} ${fault}`)))
    else if (parsed.success)
      findings.add({ sheet: parsed.data, omitted: { fighter: sheet.name ?? '', ...omitted } }, {})
    else findings.refuse(parsed.error.issues.map(({ message }) => problem('bad-value', `${who}: ${message}`)))
  }
  return fighters.length > 0
}

/** A table comes first, since a column of notes in it may well hold a stat block. */
function isTable(format: RosterFormat<unknown>, text: string): boolean {
  try {
    return holdsRoster(format, readDelimited(format, text))
  } catch (error) {
    // In running text, a quotation mark that is never closed does no harm.
    if (error instanceof Unreadable && error.problem.code === 'broken-row') return false
    throw error
  }
}
