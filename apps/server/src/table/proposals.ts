import { diff, type Phone, patched } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Proposal, SeatId, TableState } from './state'

/** A change is laid over the sheet as it is now, so that it takes back no wound or gift that has come since. */
export function proposalOf({ proposals, library }: TableState, phone: SeatId): Phone['proposal'] {
  if (!Object.hasOwn(proposals, phone)) return undefined
  const { system, sheet, changes } = proposals[phone] as Proposal
  if (!changes) return { system, sheet }
  const { fighter, was } = changes
  return { system, fighter, sheet: patched(library[fighter]?.sheet ?? was, diff(was, sheet) ?? {}) }
}

/** A change goes with the seat, since its phone is shown the fighter's sheet through it. */
export function withoutChangesTo({ proposals }: TableState, fighter: FighterId): TableState['proposals'] {
  return Object.fromEntries(Object.entries(proposals).filter(([, { changes }]) => changes?.fighter !== fighter))
}
