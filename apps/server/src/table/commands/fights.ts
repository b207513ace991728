import { fielded, LIMITS, type Lineup, onSide, policyOf } from '@holmgang/protocol'
import { type Entrant, type FighterId, ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import { aftermathOf } from '../aftermath'
import { applyAll } from '../apply'
import { type Controls, encountersBut, type TableEvent, type TableState } from '../state'
import { type CommandOf, type Context, type Decided, type InFight, noSuchFighter, type Situation } from './context'
import { withIds } from './library'
import { playOn } from './referee'

const IN_FIGHT = refuse('in-fight', 'a fight is on the table already')

/** Phones then offer that system's fighters, and its editor to those who make their own. */
export function pickSystem({ table }: Context, { system }: CommandOf<'pickSystem'>): Decided {
  return table.current ? IN_FIGHT : ok([{ type: 'set', to: { system } }])
}

/** Extras are in the library for as long as their fight is on the table, so all else treats them as any fighter. */
export function startFight(context: Context, { type: _, ...raw }: CommandOf<'startFight'>): Decided {
  const { table } = context
  if (table.current) return IN_FIGHT
  const wanted = checked(table, raw)
  if (!wanted.ok) return wanted
  const { lineup, copies } = fielded(wanted.value, table.library, systemNamed(raw.system), table.fightersMade)
  if (copies.length === 0) return open(context, lineup, [])
  const sheets = copies.map(({ sheet }) => sheet)
  const entries = withIds(table, raw.system, sheets)
  if (!entries.ok) return entries
  const inherited = copies.map(
    ({ id, of }): TableEvent => ({ type: 'controlled', fighter: id, controls: heritable(table, of) }),
  )
  return open(context, lineup, [{ type: 'fightersSaved', entries: entries.value }, ...inherited])
}

/** The GM plays the copies, and must not learn a player's orders from them. */
function heritable({ controls, seats }: TableState, fighter: FighterId): Controls {
  const all = controls[fighter] ?? {}
  return fighter in seats ? { veiled: all.veiled, pilot: all.pilot } : all
}

/** Clears the table, writes the fight's wounds on the sheets, sends the extras away, and opens the aftermath. */
export function closeFight({ table, current }: InFight): Decided {
  const system = systemNamed(current.system)
  const { state } = current.fight
  const extras = Object.keys(current.lineup.extras ?? {})
  const entries = Object.keys(system.statuses(state))
    .filter((id) => !extras.includes(id))
    .flatMap((id) => table.library[id] ?? [])
    .map((entry) => ({ ...entry, sheet: { ...system.afterFight(state, entry.id), side: entry.sheet.side } }))
  const gone = extras.map((fighter): TableEvent => ({ type: 'fighterRemoved', fighter }))
  const aftermath = policyOf(table).solo ? undefined : aftermathOf(table, current)
  return ok([{ type: 'fightersSaved', entries }, { type: 'fightClosed', aftermath }, ...gone])
}

/** One with the same name in the same system is replaced. */
export function saveEncounter({ table }: Context, { type: _, name, ...raw }: CommandOf<'saveEncounter'>): Decided {
  const most = LIMITS.encounters
  if (encountersBut(table, { name, system: raw.system }).length >= most) {
    return refuse('library-full', `a library holds ${most} encounters`, { is: 'tooMany', most })
  }
  const lineup = checked(table, raw)
  if (!lineup.ok) return lineup

  // Wounds may heal, and a missing side may be added, before it is started. Pairs that cannot be made stay so.
  const system = systemNamed(raw.system)
  const whole = fielded(lineup.value, table.library, system)
  const { settings, pairs } = whole.lineup
  const fighters = whole.fighters.map(({ id, sheet }) => ({ id, sheet: system.unharmed(sheet) }))
  const paired = system.start({ settings, fighters, pairs })
  if (!paired.ok && system.start({ settings, fighters }).ok) return paired
  return ok([{ type: 'encounterSaved', encounter: { name, ...lineup.value } }])
}

/** Where several systems have the name and none is given, the table's own is meant. */
export function removeEncounter({ table }: Context, { name, system }: CommandOf<'removeEncounter'>): Decided {
  const systems = table.encounters.flatMap((encounter) => (encounter.name === name ? encounter.system : []))
  return ok([
    { type: 'encounterRemoved', name, system: system ?? (systems.includes(table.system) ? table.system : systems[0]) },
  ])
}

function entrantsOf({ library }: TableState, lineup: Lineup): Entrant[] {
  return lineup.fighters
    .flatMap((id) => library[id] ?? [])
    .map(({ id, sheet }) => ({ id, sheet: onSide(lineup, id, sheet) }))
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
  const copied = Object.entries(raw.extras ?? {}).filter(([id]) => fighters.includes(id))
  const most = LIMITS.fight
  if (copied.reduce((sum, [, count]) => sum + count - 1, fighters.length) > most)
    return refuse('bad-encounter', `extras: a fight has at most ${most} fighters`, { is: 'tooMany', most })
  const extras = copied.length > 0 ? Object.fromEntries(copied) : undefined
  return ok({ system, fighters, reserve, pairs, settings: settings.value, sides, extras })
}

/** Puts a fight on the table part-way through. A rematch comes back to the same point. */
export function resume(situation: Situation, lineup: Lineup, state: unknown): Decided {
  const started: TableEvent = { type: 'fightStarted', lineup, state, at: situation.now, midway: true }
  return playOn(situation, { first: [started] })
}

/** Puts a fight on the table, once whatever comes `first` has happened. */
export function begin(situation: Situation, raw: Lineup, first: readonly TableEvent[]): Decided {
  const lineup = checked(applyAll(situation.table, first), raw)
  return lineup.ok ? open(situation, lineup.value, first) : lineup
}

/** The same for a lineup that has been checked. At a club night the fight begins with a call. */
function open(situation: Situation, lineup: Lineup, first: readonly TableEvent[]): Decided {
  const table = applyAll(situation.table, first)
  const { system, settings, pairs } = lineup
  const state = systemNamed(system).start({ settings, fighters: entrantsOf(table, lineup), pairs })
  if (!state.ok) return state
  const started: TableEvent = { type: 'fightStarted', lineup, state: state.value, at: situation.now }
  const called: TableEvent[] = table.night ? [{ type: 'directed', patch: { called: true } }] : []
  return playOn(situation, { first: [...first, started, ...called] })
}
