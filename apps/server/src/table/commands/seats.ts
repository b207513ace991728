import { LIMITS, type RefusalCode } from '@holmgang/protocol'
import { type FighterId, ok, type Result, refuse, systemNamed, validate } from '@holmgang/rules'
import { entrantOf, isPublic, isVacant, mayActFor, plays, signature } from '../audience'
import { proposalOf } from '../proposals'
import type { Proposal, SeatId, TableEvent } from '../state'
import { andThen, type CommandOf, type Context, type Decided, NOT_YOURS, noSuchFighter } from './context'
import { FIGHTING, newEntries, saveFighter } from './library'
import { withoutPhone } from './night/entrants'
import { playOn, takingOver } from './referee'

const FULL = refuse('table-full', `a table has ${LIMITS.seats} seats`)
const NO_PHONE = refuse('invalid', 'that phone is not at the table')

export function takeSeat(context: Context, { fighter }: CommandOf<'takeSeat'>): Decided {
  const { table, audience } = context
  if (!isPublic(table, fighter)) return noSuchFighter(fighter)
  if (plays(table, audience, fighter)) return ok([])
  if (fighter in table.seats) return refuse('seat-taken', 'another phone has that fighter; the GM can free the seat')
  return isVacant(table, fighter) ? seat(context, fighter, signature(audience)) : NOT_YOURS
}

/** P20 */
export function handSeat(context: Context, { fighter, phone }: CommandOf<'handSeat'>): Decided {
  if (!context.table.library[fighter]) return noSuchFighter(fighter)
  return isAtTable(context, phone) ? seat(context, fighter, phone) : NO_PHONE
}

/** A player gives a fighter back, or the GM takes it back. */
export function freeSeat(context: Context, { fighter }: CommandOf<'freeSeat'>): Decided {
  const { table, audience } = context
  if (!isPublic(table, fighter)) return noSuchFighter(fighter)
  if (!mayActFor(table, audience, fighter)) return NOT_YOURS
  return fighter in table.seats ? playOn(context, { first: [{ type: 'seatFreed', fighter }] }) : ok([])
}

export function removePlayer(context: Context, { phone }: CommandOf<'removePlayer'>): Decided {
  if (!isAtTable(context, phone)) return NO_PHONE
  const held = Object.entries(context.table.seats).filter(([, holder]) => holder === phone)
  const freed = held.map(([fighter]): TableEvent => ({ type: 'seatFreed', fighter }))
  return playOn(context, {
    first: [...freed, ...withoutPhone(context.table, phone), { type: 'playerRemoved', seat: phone }],
  })
}

export function readmitPlayer({ table }: Context, { phone }: CommandOf<'readmitPlayer'>): Decided {
  return ok(table.removed.includes(phone) ? [{ type: 'playerReadmitted', seat: phone }] : [])
}

/** A phone has one proposal at a time. */
export function proposeFighter(
  context: Context,
  { system, sheet: raw, fighter }: CommandOf<'proposeFighter'>,
): Decided {
  const { table, audience } = context
  const phone = signature(audience)
  if (Object.keys(table.proposals).filter((other) => other !== phone).length >= LIMITS.seats) return FULL
  const changes = fighter ? changeTo(context, fighter, system) : ok(undefined)
  if (!changes.ok) return changes
  const sheet = validate(systemNamed(system).schemas.sheet, raw, 'sheet')
  if (!sheet.ok) return sheet
  return ok([{ type: 'proposed', seat: phone, proposal: { system, sheet: sheet.value, changes: changes.value } }])
}

function changeTo(
  { table, audience }: Context,
  fighter: FighterId,
  system: string,
): Result<Proposal['changes'], RefusalCode> {
  const entry = table.library[fighter]
  if (!entry || !plays(table, audience, fighter)) return NOT_YOURS
  if (entry.system !== system) return refuse('invalid', `system: ${entry.sheet.name} is a fighter of ${entry.system}`)
  return table.current?.cast.includes(fighter) ? FIGHTING : ok({ fighter, was: entry.sheet })
}

/** An admitted fighter goes into the library, with its maker in its seat. An accepted change is saved. */
export function admitFighter(context: Context, { phone, admitted, sheet }: CommandOf<'admitFighter'>): Decided {
  const { table } = context
  const proposal = proposalOf(table, phone)
  if (!proposal) return NO_PHONE
  const dropped: TableEvent = { type: 'proposed', seat: phone }
  const { name } = (table.library[proposal.fighter ?? ''] ?? proposal).sheet
  if (!admitted) return ok([dropped, { type: 'declined', seat: phone, name }])
  const taken = { ...proposal, sheet: sheet ?? proposal.sheet }
  if (taken.fighter) return andThen(context, [dropped], (next) => saveFighter(next, { type: 'saveFighter', ...taken }))
  const entries = newEntries(table, taken.system, [taken.sheet])
  if (!entries.ok) return entries
  return seat(context, entries.value[0]?.id ?? '', phone, [dropped, { type: 'fightersSaved', entries: entries.value }])
}

function isAtTable({ table, isAwake }: Context, phone: SeatId): boolean {
  const isSeated = Object.values(table.seats).includes(phone)
  return isAwake(phone) || isSeated || Object.hasOwn(table.proposals, phone) || !!entrantOf(table, phone)
}

function seat(context: Context, fighter: FighterId, phone: SeatId, before: readonly TableEvent[] = []): Decided {
  if (new Set(Object.values({ ...context.table.seats, [fighter]: phone })).size > LIMITS.seats) return FULL
  return playOn(context, {
    first: [...before, { type: 'seatTaken', fighter, seat: phone }],
    move: takingOver([fighter]),
  })
}
