import { type LibraryEntry, type Lineup, patched, withOnly } from '@holmgang/protocol'
import {
  applyAllToFight,
  applyStep,
  type Fight,
  type FighterId,
  newFight,
  systemNamed,
  withStep,
} from '@holmgang/rules'
import { dueIn } from './clock'
import { withoutChangesTo } from './proposals'
import { fightsAt } from './replay/fights'
import {
  type CurrentFight,
  encountersBut,
  type Played,
  type SeatId,
  type TableEvent,
  type TableState,
  without,
} from './state'

const ROLLS_KEPT = 5

export function applyAll(table: TableState, events: readonly TableEvent[]): TableState {
  return events.reduce(apply, table)
}

function apply(table: TableState, event: TableEvent): TableState {
  const { current } = table
  switch (event.type) {
    case 'played':
      return { ...table, current: current && played(table, current, event) }
    case 'set':
      return { ...table, ...event.to }
    case 'fightersSaved':
      return saved(table, event.entries)
    case 'fighterRemoved':
      return removed(unseated(table, event.fighter), event.fighter)
    case 'encounterSaved':
      return { ...table, encounters: [...encountersBut(table, event.encounter), event.encounter] }
    case 'encounterRemoved':
      return { ...table, encounters: encountersBut(table, event) }
    case 'proposed': {
      const { seat, proposal } = event
      return {
        ...table,
        proposals: proposal ? { ...table.proposals, [seat]: proposal } : without(table.proposals, seat),
        declined: table.declined && without(table.declined, seat),
      }
    }
    case 'declined':
      return { ...table, declined: { ...table.declined, [event.seat]: event.name } }
    case 'seatTaken':
      return seated(table, event.fighter, event.seat)
    case 'seatFreed':
      return unseated(table, event.fighter)
    case 'playerRemoved':
      return { ...table, removed: [...table.removed, event.seat], proposals: without(table.proposals, event.seat) }
    case 'playerReadmitted':
      return { ...table, removed: table.removed.filter((seat) => seat !== event.seat) }
    case 'controlled':
      return { ...table, controls: { ...table.controls, [event.fighter]: event.controls } }
    case 'rolled':
      return {
        ...table,
        rolls: { ...table.rolls, [event.how]: [...table.rolls[event.how], event.roll].slice(-ROLLS_KEPT) },
      }
    case 'fightStarted': {
      const fightsStarted = table.fightsStarted + 1
      const { lineup, state, at: openedAt, midway } = event
      const next = { ...started(lineup, fightsStarted, state), openedAt, position: midway && state }
      return { ...cleared(table), system: lineup.system, fightsStarted, current: next, aftermath: undefined }
    }
    case 'directed':
      return { ...table, current: current && patched(current, event.patch) }
    case 'nightChanged':
      return { ...table, night: table.night && patched(table.night, event.patch) }
    case 'clockReset':
      return { ...table, current: current && { ...current, due: {} } }
    case 'fightClosed':
      return { ...cleared(table), aftermath: event.aftermath }
    case 'aftermathChanged':
      return { ...table, aftermath: table.aftermath && patched(table.aftermath, event.patch) }
    case 'aftermathEnded':
      return { ...table, aftermath: undefined }
  }
}

function cleared(table: TableState): TableState {
  return table.current ? { ...table, current: undefined, earlier: fightsAt(table) } : table
}

function saved(table: TableState, entries: readonly LibraryEntry[]): TableState {
  const library = { ...table.library, ...Object.fromEntries(entries.map((entry) => [entry.id, entry])) }
  const converted = entries.filter(({ id, system }) => system !== (table.library[id]?.system ?? system))
  return {
    ...converted.reduce((before, { id }) => leavingItsSystem(before, id), table),
    library,
    fightersMade: Math.max(table.fightersMade, ...entries.map(({ id }) => Number(id.slice(1)))),
  }
}

function removed(table: TableState, fighter: FighterId): TableState {
  const { library, controls } = table
  return {
    ...leavingItsSystem(table, fighter),
    library: without(library, fighter),
    controls: without(controls, fighter),
  }
}

/** Styles, orders, changes to a sheet and lineups are a system's own. */
function leavingItsSystem(table: TableState, fighter: FighterId): TableState {
  const { controls, encounters, current } = table
  const { pilot: _, orders: __, ...kept } = controls[fighter] ?? {}
  const isOther = (id: FighterId) => id !== fighter
  return {
    ...table,
    controls: { ...controls, [fighter]: kept },
    proposals: withoutChangesTo(table, fighter),
    encounters: encounters.map((encounter) => withOnly(encounter, isOther)),
    current: current && {
      ...current,
      lineup: withOnly(current.lineup, isOther),
      reserve: current.reserve.filter(isOther),
    },
  }
}

function started(lineup: Lineup, number: number, state: unknown): CurrentFight {
  const { system, fighters: cast, reserve = [] } = lineup
  const direction = { cast, reserve, halted: [], rewound: [], requests: {}, pressing: {} }
  return { system, lineup, fight: newFight(number, state), passages: 0, due: {}, unattendedBeats: 0, ...direction }
}

function played(table: TableState, current: CurrentFight, event: Played): CurrentFight {
  const system = systemNamed(current.system)
  const { events, trace, passage = current.passages } = event
  const fight = trace
    ? applyAllToFight(system, current.fight, events)
    : applyStep(system, current.fight, events, passage)
  return afterPlaying(table, current, event, fight)
}

/** `reached` is the fight that the events lead to. Whoever decided them has it already. */
export function afterPlaying(table: TableState, current: CurrentFight, event: Played, reached: Fight): CurrentFight {
  const { at, events, trace, beat, passage: passages = current.passages } = event
  const system = systemNamed(current.system)
  const fight = trace ? withStep(reached, passages, trace) : reached
  const pressing = Object.entries(current.pressing).filter(
    ([id, pressOnKey]) => system.pressOnKey(fight.state, id) === pressOnKey,
  )
  const unattendedBeats = beat ? current.unattendedBeats + 1 : 0
  const next = { ...current, fight, passages, unattendedBeats, pressing: Object.fromEntries(pressing) }
  const isWatched = events.some(({ type }) => type === 'happened')
  return { ...next, due: dueIn(table, next, at, isWatched) }
}

/** Real dice stay, or a change of phones would have the server make the roll that was waiting for them. */
function seated(table: TableState, fighter: FighterId, seat: SeatId): TableState {
  const vacated = unseated(table, fighter)
  const controls = { ...vacated.controls[fighter], dice: table.controls[fighter]?.dice }
  return {
    ...vacated,
    seats: { ...table.seats, [fighter]: seat },
    controls: { ...table.controls, [fighter]: controls },
  }
}

/** How a fighter is played is the player's own choice and secret, so it goes with the seat. */
function unseated(table: TableState, fighter: FighterId): TableState {
  const { current } = table
  const { veiled, offered } = table.controls[fighter] ?? {}
  return {
    ...table,
    seats: without(table.seats, fighter),
    proposals: withoutChangesTo(table, fighter),
    controls: { ...table.controls, [fighter]: { veiled, offered } },
    current: current && {
      ...current,
      pressing: without(current.pressing, fighter),
      requests: without(current.requests, fighter),
    },
  }
}
