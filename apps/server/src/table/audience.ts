import { type Consent, type Credentials, policyOf, type Refusal, tidyCode } from '@holmgang/protocol'
import type { EntrantId } from '@holmgang/protocol/night'
import type { FighterId, Sight } from '@holmgang/rules'
import { hashKey } from './keys'
import type { SeatId, TableState } from './state'

/** Connections that see the same thing and may do the same things, with the proof that they came with. */
export type Audience =
  | { readonly role: 'gm'; readonly proof: string }
  | { readonly role: 'player'; readonly proof: SeatId; readonly code: string }
  | { readonly role: 'spectator'; readonly proof: string }

export const GM = 'gm'

/** For asking what is open to all. */
export const ANYONE: Audience = { role: 'spectator', proof: '' }

export const NO_SUCH_TABLE: Refusal = { code: 'no-such-table', message: 'there is no such table on this server' }
export const REVOKED: Refusal = { code: 'wrong-key', message: 'this key or link does not open the table' }

export function audienceOf(credentials: Credentials): Audience {
  if (credentials.role === 'spectator') return { role: 'spectator', proof: credentials.pass }
  const proof = hashKey(credentials.key)
  return credentials.role === 'gm' ? { role: 'gm', proof } : { role: 'player', proof, code: tidyCode(credentials.code) }
}

/** Asked at every command and every change, so that a revoked key stops working at once. */
export function whyShutOut(table: TableState, audience: Audience): Refusal | undefined {
  if (audience.role !== 'player') {
    return audience.proof === (audience.role === 'gm' ? table.gmKeyHash : table.watchPass) ? undefined : REVOKED
  }
  // A place at the table outlasts both a lock and a new code.
  if (belongs(table, audience)) return undefined
  if (table.removed.includes(audience.proof))
    return { code: 'removed', message: 'the GM has removed this phone from the table' }
  if (audience.code !== table.code) return NO_SUCH_TABLE
  return table.locked ? { code: 'table-locked', message: 'the GM has locked the table' } : undefined
}

/** The name that an audience's answers are sealed under, and its command ids are kept under. */
export function signature({ role, proof }: Audience): string {
  return role === 'player' ? proof : role
}

export function plays(table: TableState, audience: Audience, fighter: FighterId): boolean {
  return (table.seats[fighter] ?? GM) === signature(audience)
}

/** P20: the GM can act for anyone. */
export function mayActFor(table: TableState, audience: Audience, fighter: FighterId): boolean {
  return audience.role === 'gm' || plays(table, audience, fighter)
}

export function hasSeat(table: TableState, audience: Audience): boolean {
  return Object.values(table.seats).includes(signature(audience))
}

export function entrantOf({ night }: TableState, phone: SeatId): EntrantId | undefined {
  return night && Object.keys(night.phones).find((id) => night.phones[id] === phone)
}

/** A phone that has a seat, or has entered a club night and gets one for each of its matches. Any other is a guest. */
export function belongs(table: TableState, audience: Audience): boolean {
  return hasSeat(table, audience) || !!entrantOf(table, signature(audience))
}

/** Whether an audience has a word in something that takes this consent. If anyone has, the GM has. */
export function hasSay(table: TableState, audience: Audience, consent: Consent): boolean {
  return consent !== 'nobody' && (audience.role === 'gm' || (consent !== 'gm' && hasSeat(table, audience)))
}

/** One who plays alone, as their own GM, may pick the style of an opponent that is on autopilot. */
export function mayPickStyle(table: TableState, audience: Audience, fighter: FighterId): boolean {
  const { solo, hasGm } = policyOf(table)
  return solo && hasGm && hasSeat(table, audience) && !(fighter in table.seats) && !!table.controls[fighter]?.pilot
}

/** Players see who is in the fight, those that they might play, and anyone who has a seat. The rest is the GM's. */
export function isPublic(table: TableState, fighter: FighterId): boolean {
  const entry = table.library[fighter]
  if (!entry) return false
  if (fighter in table.seats) return true
  return table.current?.cast.includes(fighter) ?? (entry.sheet.side === 'heroes' || !!table.controls[fighter]?.offered)
}

/** Where there are veils, enemies start veiled unless a phone plays them. It goes by the sheet, whatever side they fight on. */
export function isVeiled(table: TableState, fighter: FighterId): boolean {
  const isEnemy = table.library[fighter]?.sheet.side !== 'heroes'
  return table.controls[fighter]?.veiled ?? (policyOf(table).veils && isEnemy && !(fighter in table.seats))
}

/** Its player sees a fighter's numbers, so a veiled one can be picked only if the GM offers it. */
export function isVacant(table: TableState, fighter: FighterId): boolean {
  if (fighter in table.seats || !isPublic(table, fighter) || !policyOf(table).hasGm) return false
  return table.controls[fighter]?.offered ?? !isVeiled(table, fighter)
}

export function sightOf(table: TableState, audience: Audience): Sight {
  return (fighter) => mayActFor(table, audience, fighter) || !isVeiled(table, fighter)
}
