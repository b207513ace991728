import type { Credentials } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { hashKey } from './keys'
import type { SeatId, TableState } from './state'

/** Connections that see the same thing and may do the same things, with the proof that they came with. */
export type Audience =
  | { readonly role: 'gm'; readonly proof: string }
  | { readonly role: 'player'; readonly proof: SeatId }
  | { readonly role: 'spectator'; readonly proof: string }

export const GM = 'gm'

export function audienceOf(credentials: Credentials): Audience {
  const proof = credentials.role === 'spectator' ? credentials.pass : hashKey(credentials.key)
  return { role: credentials.role, proof }
}

/** Asked at every command and every change, so that a revoked key stops working at once. */
export function isAdmitted(table: TableState, { role, proof }: Audience): boolean {
  if (role === 'gm') return proof === table.gmKeyHash
  return role === 'player' || proof === table.watchPass
}

/** The name that an audience's answers are sealed under, and its command ids are kept under. */
export function signature({ role, proof }: Audience): string {
  return role === 'player' ? proof : role
}

export function plays(table: TableState, audience: Audience, fighter: FighterId): boolean {
  return (table.seats[fighter] ?? GM) === signature(audience)
}

export function hasSeat(table: TableState, audience: Audience): boolean {
  return Object.values(table.seats).includes(signature(audience))
}

/** Players see who is in the fight, the heroes that they might play, and anyone who has a seat. The rest is the GM's. */
export function isPublic(table: TableState, fighter: FighterId): boolean {
  const entry = table.library[fighter]
  if (!entry) return false
  return (
    fighter in table.seats || (table.current ? table.current.fighters.includes(fighter) : entry.sheet.side === 'heroes')
  )
}
