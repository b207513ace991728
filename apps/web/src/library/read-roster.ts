import { ROSTER_LIMITS, type Roster, type RosterProblem, type RosterResult, readRoster } from '@holmgang/files/roster'
import type { Named } from '@holmgang/rules'
import type { SystemScreens } from '../contract/screens'
import { useTable } from '../table/store'
import { toast } from '../ui/toasts'
import { t } from '../words'
import { language, listed } from '../words/language'
import { gearOf } from './stock'

/** Gives nothing if the file or the reader could not be fetched, and the user has then been told. */
export async function read(screens: SystemScreens, source: File | string): Promise<RosterResult<Named> | undefined> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const content =
      typeof source === 'string' ? source : new Uint8Array(await source.slice(0, ROSTER_LIMITS.bytes + 1).arrayBuffer())
    const { system, rosterWith } = await screens.loadStock()
    const roster = rosterWith?.(gearOf(useTable.getState().view?.gm?.gear, system.id)) ?? system.roster
    return await readRoster({ ...system, roster }, content)
  } catch {
    toast(t('roster.unread'))
    return undefined
  }
}

/** All that the file holds and the sheets do not. */
export function leftOutOf({ ignoredColumns, omissions = [] }: Roster<Named>): string[] {
  return [
    ...(ignoredColumns.length > 0 ? [t('roster.ignored', { columns: listed(ignoredColumns) })] : []),
    ...omissions.flatMap(({ fighter, missing, leftOut }) => [
      ...(missing.length > 0 ? [t('roster.missing', { fighter, lines: listed(missing) })] : []),
      ...(leftOut.length > 0 ? [t('roster.leftOut', { fighter, parts: leftOut.join('; ') })] : []),
    ]),
  ]
}

/** The reader's own sentence is English, and says the most. In Swedish the place and the kind of fault come first. */
export function problemText({ code, row, column, value, message }: RosterProblem): string {
  if (language === 'en') return message
  if (code === 'archive' || code === 'backup' || code === 'foundry' || code === 'pack') return t(`otherFile.${code}`)
  const place = [
    row && t('roster.row', { row }),
    column && t('roster.column', { column }),
    code !== 'wrong-format' && value && `”${value}”`,
  ].filter(Boolean)
  const text = [place.join(', '), t(`roster.problem.${code}`)].filter(Boolean).join(': ')
  return t('withDetail', { text, detail: message })
}
