import { LIMITS } from '@holmgang/protocol'
import { ok, refuse } from '@holmgang/rules'
import { hasSeat, isPublic, plays, signature } from '../audience'
import { type CommandOf, type Context, type Decided, noSuchFighter, notYours } from './context'

export function takeSeat({ table, audience }: Context, { fighter }: CommandOf<'takeSeat'>): Decided {
  if (!isPublic(table, fighter)) return noSuchFighter(fighter)
  if (plays(table, audience, fighter)) return ok([])
  if (fighter in table.seats) return refuse('seat-taken', 'another phone has that fighter; the GM can free the seat')
  if (!hasSeat(table, audience) && new Set(Object.values(table.seats)).size >= LIMITS.seats) {
    return refuse('table-full', `a table has ${LIMITS.seats} seats`)
  }
  return ok([{ type: 'seatTaken', fighter, seat: signature(audience) }])
}

/** A player gives a fighter back, or the GM takes it back. */
export function freeSeat({ table, audience }: Context, { fighter }: CommandOf<'freeSeat'>): Decided {
  if (!isPublic(table, fighter)) return noSuchFighter(fighter)
  if (audience.role !== 'gm' && !plays(table, audience, fighter)) return notYours()
  return ok(fighter in table.seats ? [{ type: 'seatFreed', fighter }] : [])
}
