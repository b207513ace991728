import type { FightView } from '@holmgang/protocol'
import { latestSeen, send, useTable } from './store'

/** The GM's word, or a player's where the rules leave it to them. */
export type Rule<Ruling> = (fight: FightView, ruling: Ruling) => Promise<boolean>

export const rule: Rule<unknown> = (fight, ruling) =>
  send({ type: 'rule', fight: fight.number, ruling, seen: mayMissItsMark(ruling) ? latestSeen() : undefined })

/** A place in a list, such as a harm's, may be another's by the time that a ruling which must wait is heard. */
function mayMissItsMark(ruling: unknown): boolean {
  const { status, unacknowledged } = useTable.getState()
  return 'index' in (ruling as object) && (status !== 'live' || unacknowledged.length > 0)
}
