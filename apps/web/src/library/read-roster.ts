import { ROSTER_LIMITS, type RosterProblem, type RosterResult, readRoster } from '@holmgang/files/roster'
import type { Named } from '@holmgang/rules'
import type { SystemScreens } from '../systems/contract'
import { t } from '../words'
import { language } from '../words/language'

export async function read(screens: SystemScreens, source: File | string): Promise<RosterResult<Named>> {
  // One byte past the limit is enough for the reader to refuse it.
  const content =
    typeof source === 'string' ? source : new Uint8Array(await source.slice(0, ROSTER_LIMITS.bytes + 1).arrayBuffer())
  return readRoster((await screens.loadStock()).system, content)
}

/** The reader's own sentence is English, and says the most. In Swedish the place and the kind of fault come first. */
export function problemText({ code, row, column, value, message }: RosterProblem): string {
  if (language === 'en') return message
  if (code === 'archive' || code === 'backup' || code === 'foundry') return t(`otherFile.${code}`)
  const place = [
    row && t('roster.row', { row }),
    column && t('roster.column', { column }),
    code !== 'wrong-format' && value && `”${value}”`,
  ].filter(Boolean)
  const text = [place.join(', '), t(`roster.problem.${code}`)].filter(Boolean).join(': ')
  return t('withDetail', { text, detail: message })
}
