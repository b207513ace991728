import type { DuellistPick, Opponent } from '@holmgang/protocol'
import {
  type FighterId,
  LONGEST_NAME,
  type MatchRules,
  ok,
  type Result,
  refuse,
  shortened,
  systemNamed,
  twinOf,
} from '@holmgang/rules'
import { hasSeat, plays, signature } from '../audience'
import type { SeatId, TableEvent, TableState } from '../state'
import type { CommandOf, Context, Decided, Situation } from './context'
import { begin } from './fights'

/** A match has these two fighters for good. A new pick gives one of them another sheet, so seats and orders last. */
export const MAKER = 'f1'
export const RIVAL = 'f2'

export type Picks = Readonly<Record<FighterId, DuellistPick>>

/** For a table that was made for matches, whose system therefore has them. */
export function rulesAt({ system }: TableState): MatchRules {
  return systemNamed(system).matches as MatchRules
}

export function oneOf(names: readonly string[], name: string, what: string): Result<string> {
  return names.includes(name)
    ? ok(name)
    : refuse('invalid', `${what} must be one of ${names.join(', ')}, not "${name}"`)
}

/** With no pick, one of the duellists by their place in the list. */
export function checkedPick(
  table: TableState,
  pick: Partial<DuellistPick> | undefined,
  place = 0,
): Result<DuellistPick> {
  const ids = Object.keys(rulesAt(table).duellists)
  const duellist = oneOf(ids, pick?.duellist ?? ids[place] ?? '', 'the duellist')
  return duellist.ok ? ok({ duellist: duellist.value, name: pick?.name }) : duellist
}

/** Writes the picks on the sheets. Two of one name could not be told apart in the log, so the second gets a numeral. */
export function picked(table: TableState, picks: Picks): TableEvent[] {
  const { system, match } = table
  const names: string[] = []
  const entries = Object.entries(picks).flatMap(([id, { duellist, name: given }]) => {
    const sheet = rulesAt(table).duellists[duellist]
    if (!sheet) return []
    const name = given ?? sheet.name
    names.push(names.includes(name) ? `${shortened(name, LONGEST_NAME - 3)} II` : name)
    const isTwin = id === RIVAL && picks[MAKER]?.duellist === duellist
    const look = isTwin ? twinOf(sheet.look) : sheet.look
    return { id, system, sheet: { ...sheet, name: names.at(-1) as string, look } }
  })
  return [
    { type: 'fightersSaved', entries },
    { type: 'set', to: { match: match && { ...match, picks } } },
  ]
}

/** The orders are on from the start, so that a round is one tap. */
export function seated(table: TableState, fighter: FighterId, seat: SeatId): TableEvent[] {
  return [
    { type: 'seatTaken', fighter, seat },
    { type: 'controlled', fighter, controls: { orders: rulesAt(table).orders } },
  ]
}

export function piloted(fighter: FighterId, pilot: string | undefined): TableEvent {
  return { type: 'controlled', fighter, controls: { pilot, offered: false } }
}

/** The computer's pick, and what has it play at its strength. What is left out stays as it was. */
export function computer(table: TableState, { duellist, strength }: Opponent): Result<[DuellistPick, TableEvent]> {
  const { strengths } = rulesAt(table)
  const pick = checkedPick(table, duellist ? { duellist } : table.match?.picks[RIVAL], 1)
  if (!pick.ok) return pick
  const wanted = strength === undefined ? undefined : oneOf(strengths, strength, 'the strength')
  if (wanted && !wanted.ok) return wanted
  const pilot = wanted?.value ?? table.controls[RIVAL]?.pilot ?? strengths[0]
  return ok([pick.value, piloted(RIVAL, pilot)])
}

/** Both duellists are heroes on their sheets, and it is the fight that sets them against each other. */
export function beginMatch(
  situation: Situation,
  picks: Picks,
  first: readonly TableEvent[] = [],
  rivals: readonly FighterId[] = [RIVAL],
): Decided {
  const { table } = situation
  const terms = systemNamed(table.system).presets?.[table.match?.terms ?? '']
  const lineup = {
    system: table.system,
    fighters: [MAKER, ...rivals],
    sides: { [MAKER]: 'heroes', [RIVAL]: 'enemies' } as const,
    settings: { ...terms?.settings, ...rulesAt(table).settings },
  }
  return begin(situation, lineup, [...picked(table, picks), ...first])
}

/** The first to accept a challenge is the rival, and the match begins. */
export function accept(context: Context, command: CommandOf<'accept'>): Decided {
  const { table, audience } = context
  const { match } = table
  if (!match || table.kind !== 'challenge') return refuse('not-allowed', 'this table is no challenge')
  if (plays(table, audience, RIVAL)) return ok([])
  if (hasSeat(table, audience)) return refuse('not-allowed', 'the challenge is your own')
  if (match.picks[RIVAL]) return refuse('seat-taken', 'someone else has accepted the challenge')
  const pick = checkedPick(table, command.pick, 1)
  if (!pick.ok) return pick
  return beginMatch(context, { ...match.picks, [RIVAL]: pick.value }, seated(table, RIVAL, signature(audience)))
}
