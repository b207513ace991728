import type { LibraryEntry } from '@holmgang/protocol'
import {
  applyToFight,
  type Fight,
  type FightEvent,
  type FighterId,
  newFight,
  type Orders,
  type Pairing,
  systemNamed,
} from '@holmgang/rules'

/** The hash of a player's key. */
export type SeatId = string

/** Who was sent into a fight, and how. A rematch starts from this again. */
export interface Lineup {
  readonly system: string
  readonly fighters: readonly FighterId[]
  readonly pairs?: readonly Pairing[] | undefined
}

export interface CurrentFight extends Lineup {
  readonly fight: Fight
  readonly passages: number
}

export interface TableState {
  readonly name: string
  readonly code: string
  readonly gmKeyHash: string
  readonly watchPass: string
  readonly library: Readonly<Record<FighterId, LibraryEntry>>
  /** The GM plays every fighter who has no seat. */
  readonly seats: Readonly<Record<FighterId, SeatId>>
  readonly orders: Readonly<Record<FighterId, Orders>>
  readonly current?: CurrentFight | undefined
  /** These only count up, so that no id is used twice. */
  readonly fightersMade: number
  readonly fightsStarted: number
}

export interface Played {
  readonly type: 'played'
  readonly events: readonly FightEvent[]
  /** Its number in the story, if there is anything in it to tell. */
  readonly passage?: number | undefined
}

export type TableEvent =
  | Played
  | { readonly type: 'renamed'; readonly name: string }
  | { readonly type: 'gmKeyRenewed'; readonly hash: string }
  | { readonly type: 'watchLinkRenewed'; readonly pass: string }
  | { readonly type: 'fighterSaved'; readonly entry: LibraryEntry }
  | { readonly type: 'fighterRemoved'; readonly fighter: FighterId }
  | { readonly type: 'seatTaken'; readonly fighter: FighterId; readonly seat: SeatId }
  | { readonly type: 'seatFreed'; readonly fighter: FighterId }
  | { readonly type: 'ordersGiven'; readonly fighter: FighterId; readonly orders: Orders }
  | { readonly type: 'fightStarted'; readonly lineup: Lineup; readonly state: unknown }
  | { readonly type: 'fightClosed' }

export function emptyTable(made: Pick<TableState, 'name' | 'code' | 'gmKeyHash' | 'watchPass'>): TableState {
  return { ...made, library: {}, seats: {}, orders: {}, fightersMade: 0, fightsStarted: 0 }
}

export function applyAll(table: TableState, events: readonly TableEvent[]): TableState {
  return events.reduce(apply, table)
}

function apply(table: TableState, event: TableEvent): TableState {
  switch (event.type) {
    case 'played':
      return { ...table, current: table.current && played(table.current, event) }
    case 'renamed':
      return { ...table, name: event.name }
    case 'gmKeyRenewed':
      return { ...table, gmKeyHash: event.hash }
    case 'watchLinkRenewed':
      return { ...table, watchPass: event.pass }
    case 'fighterSaved': {
      const { id } = event.entry
      const fightersMade = table.fightersMade + (table.library[id] ? 0 : 1)
      return { ...table, library: { ...table.library, [id]: event.entry }, fightersMade }
    }
    case 'fighterRemoved':
      return { ...unseated(table, event.fighter), library: without(table.library, event.fighter) }
    case 'seatTaken':
      return { ...unseated(table, event.fighter), seats: { ...table.seats, [event.fighter]: event.seat } }
    case 'seatFreed':
      return unseated(table, event.fighter)
    case 'ordersGiven':
      return { ...table, orders: { ...table.orders, [event.fighter]: event.orders } }
    case 'fightStarted': {
      const fightsStarted = table.fightsStarted + 1
      return {
        ...table,
        fightsStarted,
        current: { ...event.lineup, fight: newFight(fightsStarted, event.state), passages: 0 },
      }
    }
    case 'fightClosed':
      return { ...table, current: undefined }
  }
}

function played(current: CurrentFight, { events, passage }: Played): CurrentFight {
  const system = systemNamed(current.system)
  const fight = events.reduce((before, event) => applyToFight(system, before, event), current.fight)
  return { ...current, fight, passages: passage ?? current.passages }
}

/** Orders are their giver's secret, so they go with the seat. */
function unseated(table: TableState, fighter: FighterId): TableState {
  return { ...table, seats: without(table.seats, fighter), orders: without(table.orders, fighter) }
}

function without<T>(record: Readonly<Record<string, T>>, key: string): Record<string, T> {
  const { [key]: _, ...rest } = record
  return rest
}
