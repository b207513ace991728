import type { RosterEntry } from '@holmgang/protocol'
import type { Side } from '@holmgang/rules'
import { t } from '../show/words'
import { inOrder, useRoster } from '../table/roster'
import { listed } from '../words/language'

/** Those of a side who are in the fight. */
export function useParty(side: Side | undefined): RosterEntry[] {
  return inOrder(useRoster()).filter((entry) => entry.status && entry.side === side)
}

export const facingOf = (side: Side) => (side === 'heroes' ? 1 : -1)

const MOST_NAMED = 4

export function namesOf(party: readonly RosterEntry[]): string {
  const names = party.map(({ name }) => name)
  if (names.length <= MOST_NAMED) return listed(names)
  return `${names.slice(0, MOST_NAMED - 1).join(', ')} ${t('others', { count: names.length - MOST_NAMED + 1 })}`
}
