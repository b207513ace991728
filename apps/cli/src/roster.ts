import { readRoster, summaryOf } from '@holmgang/files/roster'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { complain, Failure } from './failure'
import { readUsersFile } from './files'

export async function rosterCommand(path: string, options: { system: string; json?: boolean }): Promise<void> {
  const { system: id, json } = options
  if (!SYSTEM_IDS.includes(id)) throw new Failure(`there is no system "${id}"; choose from ${SYSTEM_IDS.join(', ')}`)
  const system = systemNamed(id)
  const bytes = await readUsersFile(path)
  if (!bytes.ok) throw new Failure(`${path}: ${bytes.refusal.message}`)
  const roster = await readRoster(system, bytes.value)
  if (!roster.ok) {
    for (const { message } of roster.problems) complain(`${path}: ${message}`)
    return
  }

  const { sheets, ignoredColumns, omissions = [] } = roster.value
  const note = (what: string, parts: readonly string[], between = ', ') => {
    if (parts.length > 0) console.error(`holmgang: ${path}: ${what}: ${parts.join(between)}`)
  }
  // A misspelt header would otherwise lose its column without a word.
  note('ignored columns', ignoredColumns)
  for (const { fighter, missing, leftOut } of omissions) {
    note(`${fighter}: could not read`, missing)
    note(`${fighter}: left out`, leftOut, '; ')
  }
  if (json) return console.log(JSON.stringify(sheets))
  for (const sheet of sheets) console.log(`${summaryOf(system, sheet).join('\n  ')}\n`)
  console.log(sheets.length === 1 ? '1 fighter' : `${sheets.length} fighters`)
}
