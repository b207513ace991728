import { LIMITS, type Lineup, onSide } from '@holmgang/protocol'
import { ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import { applyAll } from '../apply'
import type { TableEvent, TableState } from '../state'
import { type CommandOf, type Context, type Decided, noSuchFighter, type Situation } from './context'
import { currentFight, playOn } from './referee'

const IN_FIGHT = refuse('in-fight', 'a fight is on the table already')

/** Phones then offer that system's fighters, and its editor to those who make their own. */
export function pickSystem({ table }: Context, { system }: CommandOf<'pickSystem'>): Decided {
  return table.current ? IN_FIGHT : ok([{ type: 'set', to: { system } }])
}

export function startFight(context: Context, { type: _, ...lineup }: CommandOf<'startFight'>): Decided {
  return context.table.current ? IN_FIGHT : begin(context, lineup)
}

/** Clears the table, and writes the fight's wounds on the sheets. */
export function closeFight({ table }: Context, command: CommandOf<'closeFight'>): Decided {
  const current = currentFight(table, command.fight)
  if (!current.ok) return current
  const system = systemNamed(current.value.system)
  const { state } = current.value.fight
  const entries = Object.keys(system.statuses(state))
    .flatMap((id) => table.library[id] ?? [])
    .map((entry) => ({ ...entry, sheet: { ...system.afterFight(state, entry.id), side: entry.sheet.side } }))
  return ok([{ type: 'fightersSaved', entries }, { type: 'fightClosed' }])
}

/** One with the same name is replaced. */
export function saveEncounter(context: Context, { type: _, name, ...raw }: CommandOf<'saveEncounter'>): Decided {
  if (context.table.encounters.filter((other) => other.name !== name).length >= LIMITS.encounters) {
    return refuse('library-full', `a library holds ${LIMITS.encounters} encounters`)
  }
  const lineup = checked(context.table, raw)
  return lineup.ok ? ok([{ type: 'encounterSaved', encounter: { name, ...lineup.value } }]) : lineup
}

function checked(table: TableState, { system, pairs, ...raw }: Lineup): Result<Lineup> {
  const settings = validate(systemNamed(system).schemas.settings, raw.settings ?? {}, 'settings')
  if (!settings.ok) return settings
  const isAtHand = (id: string) => table.library[id]?.system === system
  const fighters = [...new Set(raw.fighters)]
  const missing = fighters.find((id) => !isAtHand(id))
  if (missing) return noSuchFighter(missing)
  const reserve = [...new Set(raw.reserve)].filter((id) => isAtHand(id) && !fighters.includes(id))
  const crossing = Object.entries(raw.sides ?? {}).filter(
    ([id, side]) => [...fighters, ...reserve].includes(id) && table.library[id]?.sheet.side !== side,
  )
  const sides = crossing.length > 0 ? Object.fromEntries(crossing) : undefined
  return ok({ system, fighters, reserve, pairs, settings: settings.value, sides })
}

/** Puts a fight on the table, once whatever comes `first` has happened. */
export function begin(situation: Situation, raw: Lineup, first: readonly TableEvent[] = []): Decided {
  const table = applyAll(situation.table, first)
  const lineup = checked(table, raw)
  if (!lineup.ok) return lineup
  const { system, settings, pairs } = lineup.value
  const fighters = lineup.value.fighters
    .flatMap((id) => table.library[id] ?? [])
    .map(({ id, sheet }) => ({ id, sheet: onSide(lineup.value, id, sheet) }))
  const state = systemNamed(system).start({ settings, fighters, pairs })
  if (!state.ok) return state
  return playOn(situation, {
    first: [...first, { type: 'fightStarted', lineup: lineup.value, state: state.value, at: situation.now }],
  })
}
