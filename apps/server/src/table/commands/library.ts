import { LIMITS, type LibraryEntry, type RefusalCode } from '@holmgang/protocol'
import { fighterIdSchema, ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import { LONGEST_NAME } from '@holmgang/rules/engine/side'
import type { TableState } from '../state'
import { type CommandOf, type Context, type Decided, noSuchFighter } from './context'

const FIGHTING = refuse('in-fight', 'that must wait until the fight has been closed')

const saving = (entries: readonly LibraryEntry[]): Decided => ok([{ type: 'fightersSaved', entries }])

/** All of them or none. */
export function newEntries(
  table: TableState,
  system: string,
  raws: readonly unknown[],
): Result<LibraryEntry[], RefusalCode> {
  if (Object.keys(table.library).length + raws.length > LIMITS.library) {
    return refuse('library-full', `a library holds ${LIMITS.library} fighters`)
  }
  // Only an archive that was edited by hand can have counted this far.
  if (!validate(fighterIdSchema, `f${table.fightersMade + raws.length}`).ok) {
    return refuse('library-full', 'this table has used up its fighter ids')
  }
  const entries: LibraryEntry[] = []
  for (const [index, raw] of raws.entries()) {
    const sheet = validate(systemNamed(system).schemas.sheet, raw, raws.length > 1 ? `sheets[${index}]` : 'sheet')
    if (!sheet.ok) return sheet
    entries.push({ id: `f${table.fightersMade + 1 + index}`, system, sheet: sheet.value })
  }
  return ok(entries)
}

export function addFighters({ table }: Context, { system, sheets }: Omit<CommandOf<'addFighters'>, 'type'>): Decided {
  const entries = newEntries(table, system, sheets)
  return entries.ok ? saving(entries.value) : entries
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

/** A copy of "Goblin" or of "Goblin 2" takes the first number that is not in use. It has no wounds. */
export function copyFighter(context: Context, { fighter }: CommandOf<'copyFighter'>): Decided {
  const { library } = context.table
  const entry = library[fighter]
  if (!entry) return noSuchFighter(fighter)
  const taken = new Set(Object.values(library).map(({ sheet }) => sheet.name))
  const stem = [...entry.sheet.name.replace(/ \d+$/, '')]
  while (stem.join('').length > LONGEST_NAME - ` ${LIMITS.library}`.length) stem.pop()
  let number = 2
  while (taken.has(`${stem.join('')} ${number}`)) number += 1
  const sheet = { ...systemNamed(entry.system).unharmed(entry.sheet), name: `${stem.join('')} ${number}` }
  return addFighters(context, { system: entry.system, sheets: [sheet] })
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
