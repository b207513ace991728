// What everyone at a table may see. A field that is listed neither here nor in `private.ts` reaches no client.
import type { FightView, MatchView, NightView, RosterEntry, TableView } from '@holmgang/protocol'
import { type FighterId, isRoll, type Prompt, type Side, STAND_IN, type Status, systemNamed } from '@holmgang/rules'
import { isPublic, isVacant, isVeiled } from '../audience'
import { isUnattended } from '../clock'
import { openMatch, progressAt, publicMatches } from '../matches'
import { backdropOf, type CurrentFight, outcomeOf, type SeatId, sideOf, type TableState } from '../state'

/** Who is connected. It is no part of the stored table. */
export interface Presence {
  isAwake(seat: SeatId): boolean
  awakePhones(): readonly SeatId[]
  readonly spectators: number
}

export interface PublicView extends Omit<TableView, 'code' | 'phone' | 'gm' | 'aftermath' | 'sheets' | 'fight'> {
  readonly fight?: Omit<FightView, 'prompts' | 'playersPrompts'> | undefined
}

/** The scene is the one part of it that depends on whose veils the viewer sees through. */
export function publicView(table: TableState, presence: Presence, scene: unknown): PublicView {
  const { current, library, seats } = table
  const statuses = current ? systemNamed(current.system).statuses(current.fight.state) : {}
  // During a fight the library is not walked, since it may hold thousands.
  const candidates = current
    ? [...current.cast, ...Object.keys(seats)]
    : Object.keys(library).filter((id) => id in seats || library[id]?.system === table.system)
  const roster: Record<FighterId, RosterEntry> = {}
  for (const id of candidates) if (isPublic(table, id)) roster[id] ??= rosterEntry(table, presence, id, statuses[id])

  return {
    name: table.name,
    system: table.system,
    inviting: table.inviting || undefined,
    kind: table.kind,
    practice: table.kind === 'practice' || undefined,
    match: matchOf(table),
    night: nightOf(table, presence),
    gauntlet: progressAt(table),
    odds: table.odds ?? true,
    backdrop: backdropOf(table, systemNamed(table.system)),
    roster,
    fight: current && fightOf(table, current, scene),
    rolls: table.rolls.open,
  }
}

export function rosterEntry(table: TableState, presence: Presence, id: FighterId, status?: Status): RosterEntry {
  const { sheet, system: named } = table.library[id] as TableState['library'][FighterId]
  const system = systemNamed(named)
  const seat = table.seats[id]
  const veiled = isVeiled(table, id)
  return {
    id,
    name: sheet.name,
    side: sideOf(table, id) ?? sheet.side,
    outfit: system.outfit(status ? system.sheetOf(table.current?.fight.state, id) : sheet, !veiled),
    player: !seat ? 'gm' : presence.isAwake(seat) ? 'phone' : 'asleep',
    vacant: isVacant(table, id) || undefined,
    veiled: veiled || undefined,
    status,
  }
}

/** A roll that the server has made is nobody's to answer. */
export function isAnswerable(prompt: Prompt): boolean {
  return !(prompt.seal?.by === STAND_IN && isRoll(prompt))
}

function fightOf(table: TableState, current: CurrentFight, scene: unknown): PublicView['fight'] {
  const { number, prompts } = current.fight
  const dues = Object.values(current.due)
  const requests = Object.entries(current.requests)
  const called = requests.flatMap(([id, { roll }]) => (roll ? [[id, roll]] : []))
  const beats = dues.flatMap(({ by, at }) => (by === 'timer' || by === 'claim' ? [] : at))
  return {
    number,
    system: current.system,
    scene,
    waiting: prompts.filter(isAnswerable).map(({ fighter, fields, seal, decision }) => {
      const due = current.due[decision]
      return {
        fighter,
        for: fields[0]?.name ?? '',
        sealed: !!seal,
        deadline: due?.by === 'timer' && !seal ? due.at : undefined,
      }
    }),
    timer: table.tempo.timer || undefined,
    beatAt: beats.length > 0 ? Math.min(...beats) : undefined,
    outcome: outcomeOf(current),
    paused: current.paused ?? (isUnattended(current) ? 'unattended' : undefined),
    called: current.called,
    halted: current.halted,
    rewound: current.rewound,
    requests: Object.fromEntries(requests.map(([id, { roll: _, ...request }]) => [id, request])),
    calledRolls: called.length > 0 ? Object.fromEntries(called) : undefined,
    claimAt: dues.find(({ by }) => by === 'claim')?.at,
    rematch: current.rematch && Object.keys(current.rematch),
    spotlight: current.spotlight,
  }
}

function matchOf({ match, tempo, earlier = [], current }: TableState): MatchView | undefined {
  if (!match) return undefined
  const outcomes = [...earlier.map(({ outcome }) => outcome), current && outcomeOf(current)]
  const wonBy = (side: Side) => outcomes.filter((outcome) => outcome?.winner === side).length
  return {
    terms: match.terms,
    timer: tempo.timer,
    picks: match.picks,
    wins: { heroes: wonBy('heroes'), enemies: wonBy('enemies') },
  }
}

function nightOf(table: TableState, presence: Presence): NightView | undefined {
  if (!table.night) return undefined
  const { entrants, plan, ended, phones } = table.night
  const open = openMatch(table)
  return {
    ...{ entrants, plan, ended },
    matches: publicMatches(table),
    predicting: open && Object.keys(open.predictions).length,
    away: Object.keys(entrants).filter((id) => !entrants[id]?.strength && !presence.isAwake(phones[id] ?? '')),
  }
}
