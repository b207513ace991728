import { LIMITS } from '@holmgang/protocol'
import { ok, refuse, systemNamed, validate } from '@holmgang/rules'
import { type CommandOf, type Context, type Decided, noSuchFighter } from './context'

const FIGHTING = refuse('in-fight', 'that must wait until the fight has been closed')

export function saveFighter({ table }: Context, { fighter, system, sheet: raw }: CommandOf<'saveFighter'>): Decided {
  if (fighter && !table.library[fighter]) return noSuchFighter(fighter)
  if (fighter && table.current?.fighters.includes(fighter)) return FIGHTING
  if (!fighter && Object.keys(table.library).length >= LIMITS.library) {
    return refuse('library-full', `a library holds ${LIMITS.library} fighters`)
  }
  const sheet = validate(systemNamed(system).schemas.sheet, raw, 'sheet')
  if (!sheet.ok) return sheet
  return ok([
    { type: 'fighterSaved', entry: { id: fighter ?? `f${table.fightersMade + 1}`, system, sheet: sheet.value } },
  ])
}

export function removeFighter({ table }: Context, { fighter }: CommandOf<'removeFighter'>): Decided {
  if (!table.library[fighter]) return noSuchFighter(fighter)
  if (table.current?.fighters.includes(fighter)) return FIGHTING
  return ok([{ type: 'fighterRemoved', fighter }])
}

export function passDays({ table }: Context, { days }: CommandOf<'passDays'>): Decided {
  if (table.current) return FIGHTING
  return ok(
    Object.values(table.library).flatMap((entry) => {
      const sheet = systemNamed(entry.system).afterDays(entry.sheet, days)
      return sheet === entry.sheet ? [] : [{ type: 'fighterSaved', entry: { ...entry, sheet } } as const]
    }),
  )
}
