import type {
  CalledRoll,
  DuellistPick,
  Errand,
  FreeRoll,
  GauntletView,
  LibraryEntry,
  Lineup,
  ListedFight,
  MatchView,
  NamedPreset,
  Note,
  PlayerRequest,
  PreparedEncounter,
  StockedGear,
  TableKind,
  Tempo,
} from '@holmgang/protocol'
import type { EntrantId, Night } from '@holmgang/protocol/night'
import {
  BACKDROPS,
  type Backdrop,
  type Fight,
  type FightEvent,
  type FighterId,
  MAIN_SYSTEM,
  type Named,
  type Orders,
  type Outcome,
  type RuleSystem,
  type Side,
  type Status,
  systemNamed,
  type Trace,
} from '@holmgang/rules'

/** The hash of a player's key. */
export type SeatId = string

/** What has been set for one fighter. What is left out follows from the fighter's side and seat. */
export interface Controls {
  readonly veiled?: boolean | undefined
  readonly offered?: boolean | undefined
  readonly pilot?: string | undefined
  readonly dice?: 'real' | 'next' | undefined
  readonly orders?: Orders | undefined
}

/**
 * When the table acts by itself: by a beat if every answer is in, when the timer runs out, or when a claim falls due.
 * At a club night, also when a match's two players have had time to get ready, and when the room has seen its result.
 */
export interface Due {
  readonly at: number
  readonly by: 'beat' | 'timer' | 'claim' | 'call' | 'result'
}

/** A roll that the GM has called for is kept in its request, so that it is gone whenever that is. */
export type OpenRequest = PlayerRequest & { readonly roll?: CalledRoll | undefined }

/** The parts of a fight that people set, beside the rules. */
export interface Direction {
  /** Everyone who has been seen in the fight. */
  readonly cast: readonly FighterId[]
  /** They are hidden by being nowhere in the fight's state. */
  readonly reserve: readonly FighterId[]
  readonly paused?: 'gm' | 'player' | undefined
  /** At a club night, the match waits while its players are called and the others predict. */
  readonly called?: true | undefined
  readonly halted: readonly FighterId[]
  readonly rewound: readonly FighterId[]
  readonly requests: Readonly<Record<FighterId, OpenRequest>>
  /** The rules’ `pressOnKey` for each, from when they began to press on. */
  readonly pressing: Readonly<Record<FighterId, string>>
  readonly spotlight?: FighterId | undefined
  /** Those who have asked for a rematch that takes everyone's word, with their picks for it. */
  readonly rematch?: Readonly<Record<FighterId, DuellistPick>> | undefined
}

export interface CurrentFight extends Direction {
  readonly system: string
  /** A rematch starts from this again. */
  readonly lineup: Lineup
  /** If it began part-way through, the state that a rematch starts from instead. */
  readonly position?: unknown
  readonly fight: Fight
  /** A night's match had its first card before it was imported, which `fight` then does not show. */
  readonly begun?: true | undefined
  readonly passages: number
  /** By the key of the decision, or for a claim by its fighter. */
  readonly due: Readonly<Record<string, Due>>
  readonly unattendedBeats: number
  /** Left out if the log does not hold the fight from its opening. */
  readonly openedAt?: number | undefined
}

/** What the state keeps of a fight, so that fights can be listed without reading the log. */
export interface FightRecord extends Omit<ListedFight, 'onTable'> {
  readonly passages: number
  /** Those who fought on another side than their sheet's. */
  readonly crossed?: readonly FighterId[] | undefined
}

export interface Fate {
  readonly side: Side
  readonly status: Status
  /** An extra has left the library, so its sheet and its veil are kept here. */
  readonly extra?: { readonly sheet: Named; readonly veiled: boolean } | undefined
}

/** What a table remembers of a fight that has just been ended. */
export interface Aftermath {
  readonly fight: number
  readonly system: string
  readonly outcome?: Outcome | undefined
  readonly replay?: true | undefined
  readonly fates: Readonly<Record<FighterId, Fate>>
  readonly errands: readonly Errand[]
}

/** A new fighter, or a change to one that the phone plays. */
export interface Proposal {
  readonly system: string
  readonly sheet: Named
  /** The fighter, and their sheet as it was when the change was sent. */
  readonly changes?: { readonly fighter: FighterId; readonly was: Named } | undefined
}

export interface NightState extends Night {
  /** A place has none if the computer fills it, if its phone has been removed, or after an import. */
  readonly phones: Readonly<Record<EntrantId, SeatId>>
  readonly entrantsMade: number
}

export interface TableState {
  readonly name: string
  readonly code: string
  /** Empty at a table that has neither GM nor host. */
  readonly gmKeyHash: string
  readonly watchPass: string
  readonly locked: boolean
  readonly kind?: TableKind | undefined
  readonly match?: Pick<MatchView, 'terms' | 'picks'> | undefined
  readonly night?: NightState | undefined
  /** Its scores leave out the fight that is on the table. */
  readonly gauntlet?: GauntletView | undefined
  readonly tempo: Tempo
  /** Spectators are shown the code. */
  readonly inviting?: boolean | undefined
  /** Left out, odds are shown. */
  readonly odds?: boolean | undefined
  /** Left out, it is the rule system's own. */
  readonly backdrop?: Backdrop | undefined
  /** The rules of the fight on the table, or else of the next. */
  readonly system: string
  readonly library: Readonly<Record<FighterId, LibraryEntry>>
  readonly encounters: readonly PreparedEncounter[]
  readonly gear?: readonly StockedGear[] | undefined
  readonly presets?: readonly NamedPreset[] | undefined
  /** The GM plays every fighter who has no seat. */
  readonly seats: Readonly<Record<FighterId, SeatId>>
  readonly controls: Readonly<Record<FighterId, Controls>>
  readonly removed: readonly SeatId[]
  /** What phones with no seat have stored, since the GM last started a fight or shut someone out. */
  readonly guestBytes?: number | undefined
  readonly proposals: Readonly<Record<SeatId, Proposal>>
  /** The name of the fighter that each phone was last refused. */
  readonly declined?: Readonly<Record<SeatId, string>> | undefined
  /** Kept apart, so that a secret roll does not push an open one out of the list. */
  readonly rolls: { readonly open: readonly FreeRoll[]; readonly secret: readonly FreeRoll[] }
  readonly current?: CurrentFight | undefined
  readonly aftermath?: Aftermath | undefined
  /** The fights that have left the table, oldest first. */
  readonly earlier?: readonly FightRecord[] | undefined
  /** These only count up, so that no id is used twice. */
  readonly fightersMade: number
  readonly fightsStarted: number
}

export interface Played {
  readonly type: 'played'
  readonly at: number
  readonly notes?: readonly Note[] | undefined
  readonly events: readonly FightEvent[]
  /** Its number in the story, if there is anything in it to tell. */
  readonly passage?: number | undefined
  /** Left out where there is nothing to undo. The first release left it out always, and worked it out on loading. */
  readonly trace?: Trace | undefined
  /** No person was behind it. */
  readonly beat?: true | undefined
}

export type Setting = Pick<
  TableState,
  | 'name'
  | 'code'
  | 'gmKeyHash'
  | 'watchPass'
  | 'locked'
  | 'inviting'
  | 'tempo'
  | 'odds'
  | 'backdrop'
  | 'system'
  | 'match'
  | 'gauntlet'
  | 'gear'
  | 'presets'
  | 'guestBytes'
>

export type TableEvent =
  | Played
  | { readonly type: 'set'; readonly to: Partial<Setting> }
  | { readonly type: 'fightersSaved'; readonly entries: readonly LibraryEntry[] }
  | { readonly type: 'fighterRemoved'; readonly fighter: FighterId }
  | { readonly type: 'encounterSaved'; readonly encounter: PreparedEncounter }
  | { readonly type: 'encounterRemoved'; readonly name: string; readonly system?: string | undefined }
  /** With no proposal, the phone's is dropped. */
  | { readonly type: 'proposed'; readonly seat: SeatId; readonly proposal?: Proposal }
  | { readonly type: 'declined'; readonly seat: SeatId; readonly name: string }
  | { readonly type: 'seatTaken'; readonly fighter: FighterId; readonly seat: SeatId }
  | { readonly type: 'seatFreed'; readonly fighter: FighterId }
  | { readonly type: 'playerRemoved'; readonly seat: SeatId }
  | { readonly type: 'playerReadmitted'; readonly seat: SeatId }
  | { readonly type: 'controlled'; readonly fighter: FighterId; readonly controls: Controls }
  | { readonly type: 'rolled'; readonly roll: FreeRoll; readonly how: 'open' | 'secret' }
  | {
      readonly type: 'fightStarted'
      readonly lineup: Lineup
      readonly state: unknown
      readonly at?: number
      readonly midway?: true
    }
  /** A merge patch, since JSON would lose a part that is set to nothing. */
  | { readonly type: 'directed'; readonly patch: Readonly<Record<string, unknown>> }
  | { readonly type: 'nightChanged'; readonly patch: Readonly<Record<string, unknown>> }
  /** Every wait begins again. */
  | { readonly type: 'clockReset' }
  | { readonly type: 'fightClosed'; readonly aftermath?: Aftermath | undefined }
  | { readonly type: 'aftermathChanged'; readonly patch: Readonly<Record<string, unknown>> }
  | { readonly type: 'aftermathEnded' }

/** A commit that opens a fight or tells of it. */
export interface StoryCommit {
  readonly fight: number
  readonly events: readonly TableEvent[]
}

/** The first release marked a practice table with a flag. */
export function storedTable(json: string): TableState {
  const { practice, ...table } = JSON.parse(json)
  return practice ? { ...table, kind: 'practice' } : table
}

export function emptyTable(made: Pick<TableState, 'name' | 'code' | 'gmKeyHash' | 'watchPass'>): TableState {
  return {
    ...made,
    locked: false,
    tempo: { pace: 2000, timer: 0 },
    system: MAIN_SYSTEM,
    library: {},
    encounters: [],
    seats: {},
    controls: {},
    removed: [],
    proposals: {},
    rolls: { open: [], secret: [] },
    fightersMade: 0,
    fightsStarted: 0,
  }
}

export function without<T>(record: Readonly<Record<string, T>>, ...keys: readonly string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)))
}

export function backdropOf(table: TableState, system: RuleSystem): Backdrop {
  return table.backdrop ?? system.backdrop ?? BACKDROPS[0]
}

export function outcomeOf({ system, fight }: CurrentFight): Outcome | undefined {
  return systemNamed(system).outcome(fight.state)
}

/** With no system, the name is left out in all of them. */
export function encountersBut(
  { encounters }: TableState,
  { name, system }: { name: string; system?: string | undefined },
) {
  return encounters.filter((other) => other.name !== name || other.system !== (system ?? other.system))
}

/** The side that a fighter is on in the fight that is on the table, or else that of their sheet. */
export function sideOf({ current, library }: TableState, fighter: FighterId): Side | undefined {
  return current?.lineup.sides?.[fighter] ?? library[fighter]?.sheet.side
}
