import type { GmView, MatchView, Phone, TableView } from '@holmgang/protocol'
import { type Side, type StepOutline, systemNamed } from '@holmgang/rules'
import type { Audience } from '../audience'
import type { SeatId, TableState } from '../state'
import { fightOf } from './fight'
import type { Presence } from './presence'
import { rosterOf } from './roster'

/** The parts of an audience's last view that show who is at the table, where that has not changed. */
export type Kept = Partial<Pick<TableView, 'roster' | 'gm'>>

/** Lists what an audience may see. Nothing reaches a client but through here and `passageOf`. */
export function viewOf(table: TableState, audience: Audience, presence: Presence, kept: Kept = {}): TableView {
  return {
    name: table.name,
    system: table.system,
    code: audience.role !== 'spectator' || table.inviting ? table.code : undefined,
    inviting: table.inviting || undefined,
    kind: table.kind,
    practice: table.kind === 'practice' || undefined,
    match: matchOf(table),
    odds: table.odds ?? true,
    backdrop: table.backdrop ?? systemNamed(table.system).backdrop,
    roster: kept.roster ?? rosterOf(table, audience, presence),
    fight: table.current && fightOf(table, table.current, audience),
    rolls: table.rolls.open,
    phone: audience.role === 'player' ? phoneOf(table, audience.proof, true) : undefined,
    gm: audience.role === 'gm' ? gmViewOf(table, presence, kept.gm) : undefined,
  }
}

function matchOf({ match, tempo, earlier = [], current }: TableState): MatchView | undefined {
  if (!match) return undefined
  const outcomes = [
    ...earlier.map(({ outcome }) => outcome),
    current && systemNamed(current.system).outcome(current.fight.state),
  ]
  const wonBy = (side: Side) => outcomes.filter((outcome) => outcome?.winner === side).length
  return {
    terms: match.terms,
    timer: tempo.timer,
    picks: match.picks,
    wins: { heroes: wonBy('heroes'), enemies: wonBy('enemies') },
  }
}

function phoneOf(table: TableState, id: SeatId, awake: boolean): Phone {
  return { id, awake, proposal: table.proposals[id], declined: table.declined?.[id] }
}

function gmViewOf(table: TableState, presence: Presence, kept: GmView | undefined): GmView {
  const { watchPass, locked, removed, tempo, library, encounters, rolls, current } = table
  const { steps = [], undone = [] } = current?.fight ?? {}
  return {
    watchPass,
    spectators: presence.spectators,
    locked,
    tempo,
    phones: kept?.phones ?? phonesOf(table, presence),
    removed,
    library,
    encounters,
    secretRolls: rolls.secret,
    steps: outlinesOf(steps, kept?.steps),
    undone: undone.map(({ number, fighters }) => ({ number, fighters })),
  }
}

function outlinesOf(steps: readonly StepOutline[], kept: GmView['steps'] = {}): GmView['steps'] {
  const isKept = ({ number, fighters }: StepOutline) => kept[number]?.fighters === fighters
  if (steps.every(isKept) && steps.length === Object.keys(kept).length) return kept
  const outlines: Record<number, StepOutline> = {}
  for (const step of steps) {
    const { number, fighters } = step
    outlines[number] = isKept(step) ? (kept[number] as StepOutline) : { number, fighters }
  }
  return outlines
}

function phonesOf(table: TableState, presence: Presence): GmView['phones'] {
  const phones = new Set([...Object.values(table.seats), ...Object.keys(table.proposals), ...presence.awakePhones()])
  return Object.fromEntries([...phones].map((id) => [id, phoneOf(table, id, presence.isAwake(id))]))
}
