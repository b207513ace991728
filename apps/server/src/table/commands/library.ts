import { LIMITS, type LibraryEntry, type RefusalCode, takeNumber } from '@holmgang/protocol'
import { fighterIdSchema, type Named, ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import type { TableState } from '../state'
import { type CommandOf, type Context, type Decided, noSuchFighter } from './context'

export const FIGHTING = refuse('in-fight', 'that must wait until the fight has been closed')

const saving = (entries: readonly LibraryEntry[]): Decided => ok([{ type: 'fightersSaved', entries }])

/** All of them or none. */
export function newEntries(
  table: TableState,
  system: string,
  raws: readonly unknown[],
): Result<LibraryEntry[], RefusalCode> {
  const sheets = checkedSheets(system, raws)
  return sheets.ok ? withIds(table, system, sheets.value) : sheets
}

function checkedSheets(system: string, raws: readonly unknown[]): Result<Named[]> {
  const sheets: Named[] = []
  for (const [index, raw] of raws.entries()) {
    const sheet = validate(systemNamed(system).schemas.sheet, raw, raws.length > 1 ? `sheets[${index}]` : 'sheet')
    if (!sheet.ok) return sheet
    sheets.push(sheet.value)
  }
  return ok(sheets)
}

export function withIds(
  table: TableState,
  system: string,
  sheets: readonly Named[],
): Result<LibraryEntry[], RefusalCode> {
  if (Object.keys(table.library).length + sheets.length > LIMITS.library) {
    return refuse('library-full', `a library holds ${LIMITS.library} fighters`)
  }
  // Only an archive that was edited by hand can have counted this far.
  if (!validate(fighterIdSchema, `f${table.fightersMade + sheets.length}`).ok) {
    return refuse('library-full', 'this table has used up its fighter ids')
  }
  return ok(sheets.map((sheet, index) => ({ id: `f${table.fightersMade + 1 + index}`, system, sheet })))
}

export function addFighters({ table }: Context, command: Omit<CommandOf<'addFighters'>, 'type'>): Decided {
  const { system, duplicates } = command
  const sheets = checkedSheets(system, command.sheets)
  if (!sheets.ok) return sheets
  const shelved = Object.values(table.library).filter((entry) => entry.system === system)
  const unmatched = groupByName(shelved)
  const taken = new Set([...shelved.map(({ sheet }) => sheet.name), ...sheets.value.map(({ name }) => name)])

  const added: Named[] = []
  const replaced: LibraryEntry[] = []
  for (const sheet of sheets.value) {
    // A roster may list a name twice, so each one in the library stands for only one of them.
    const namesake = duplicates && unmatched.get(sheet.name)?.shift()
    if (!namesake) added.push(sheet)
    else if (duplicates === 'number') added.push({ ...sheet, name: takeNumber(sheet.name, taken) })
    else if (duplicates === 'replace') replaced.push({ ...namesake, sheet })
  }
  if (replaced.some(({ id }) => table.current?.cast.includes(id))) return FIGHTING
  const entries = withIds(table, system, added)
  return entries.ok ? saving([...replaced, ...entries.value]) : entries
}

export function groupByName(entries: readonly LibraryEntry[]): Map<string, LibraryEntry[]> {
  const groups = new Map<string, LibraryEntry[]>()
  for (const entry of entries) groups.set(entry.sheet.name, [...(groups.get(entry.sheet.name) ?? []), entry])
  return groups
}

export function saveFighter(context: Context, { fighter, system, sheet: raw }: CommandOf<'saveFighter'>): Decided {
  if (!fighter) return addFighters(context, { system, sheets: [raw] })
  const { library, current } = context.table
  const entry = library[fighter]
  if (!entry) return noSuchFighter(fighter)
  if (current?.cast.includes(fighter)) return FIGHTING
  const sheet = validate(systemNamed(system).schemas.sheet, raw, 'sheet')
  return sheet.ok ? saving([{ ...entry, system, sheet: sheet.value }]) : sheet
}

/** A copy has a number after its name, and no wounds. */
export function copyFighter(context: Context, { fighter }: CommandOf<'copyFighter'>): Decided {
  const entry = context.table.library[fighter]
  if (!entry) return noSuchFighter(fighter)
  const { system, sheet } = entry
  return addFighters(context, { system, sheets: [systemNamed(system).unharmed(sheet)], duplicates: 'number' })
}

export function noteFighter({ table }: Context, { fighter, note }: CommandOf<'noteFighter'>): Decided {
  const entry = table.library[fighter]
  return entry ? saving([{ ...entry, note: note || undefined }]) : noSuchFighter(fighter)
}

export function removeFighter({ table }: Context, { fighter }: CommandOf<'removeFighter'>): Decided {
  if (!table.library[fighter]) return noSuchFighter(fighter)
  if (table.current?.cast.includes(fighter)) return FIGHTING
  return ok([{ type: 'fighterRemoved', fighter }])
}

export function passDays({ table }: Context, { days }: CommandOf<'passDays'>): Decided {
  if (table.current) return FIGHTING
  return saving(
    Object.values(table.library).flatMap((entry) => {
      const sheet = systemNamed(entry.system).afterDays(entry.sheet, days)
      return sheet === entry.sheet ? [] : [{ ...entry, sheet }]
    }),
  )
}
