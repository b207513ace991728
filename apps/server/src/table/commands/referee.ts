import {
  firstOf,
  following,
  ok,
  type Referee,
  type Result,
  refuse,
  rollingWith,
  type Step,
  settle,
  systemNamed,
} from '@holmgang/rules'
import { applyAll, type CurrentFight, type Played, type TableEvent, type TableState } from '../state'
import { toldIn } from '../story'
import type { Context, Decided } from './context'

export const STALE = refuse('stale', 'the fight has moved on since that was asked')

/** The fight on the table, if it is still the one that the sender was looking at. */
export function currentFight({ current }: TableState, number: number): Result<CurrentFight> {
  return current?.fight.number === number ? ok(current) : STALE
}

/** At a table, the server rolls the dice and standing orders are followed. */
export function refereeOf({ table, draw }: Context, current: CurrentFight): Referee {
  const standIn = firstOf(
    rollingWith(draw),
    following((fighter) => table.orders[fighter]),
  )
  return { system: systemNamed(current.system), standIn }
}

export function played(current: CurrentFight, { events }: Step): Played {
  const tells = toldIn(systemNamed(current.system), events).length > 0
  return { type: 'played', events, passage: tells ? current.passages + 1 : undefined }
}

/** An event, and then whatever the fight does by itself because of it. */
export function thenPlayOn(context: Context, event: TableEvent): Decided {
  const table = applyAll(context.table, [event])
  const { current } = table
  if (!current) return ok([event])
  return ok([event, played(current, settle(refereeOf({ ...context, table }, current), current.fight))])
}
