import type { RosterEntry } from '@holmgang/protocol'
import type { Side } from '@holmgang/rules'
import { inOrder, useRoster } from '../table/roster'
import { listedUpTo } from '../words'

/** Those of a side who are in the fight. */
export function useParty(side: Side | undefined): RosterEntry[] {
  return inOrder(useRoster()).filter((entry) => entry.status && entry.side === side)
}

export const facingOf = (side: Side) => (side === 'heroes' ? 1 : -1)

const MOST_NAMED = 4

export function namesOf(party: readonly RosterEntry[]): string {
  const names = party.map(({ name }) => name)
  return listedUpTo(MOST_NAMED, names)
}
