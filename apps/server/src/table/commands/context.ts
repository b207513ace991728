import type { Draw } from '@holmgang/dice'
import type { Command, RefusalCode } from '@holmgang/protocol'
import { type FighterId, type Result, refuse } from '@holmgang/rules'
import { applyAll } from '../apply'
import type { Audience } from '../audience'
import type { CurrentFight, SeatId, TableEvent, TableState } from '../state'

/** All that deciding may look at. Time, chance and who is connected come from here, so that a test can set them. */
export interface Situation {
  readonly table: TableState
  readonly draw: Draw
  readonly now: number
  isAwake(phone: SeatId): boolean
  /** From the log, the records of the steps that the command may undo. */
  readonly records?: ReadonlyMap<number, string> | undefined
}

export interface Context extends Situation {
  readonly audience: Audience
}

export type InFight = Context & { readonly current: CurrentFight }

/** Where deciding has worked out the state that its events lead to, that comes along. */
export type Decided = Result<readonly TableEvent[], RefusalCode> & { readonly reached?: TableState }

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

/** Some events, and then what is decided in the state that they lead to. */
export function andThen<Given extends Situation>(
  situation: Given,
  first: readonly TableEvent[],
  decide: (situation: Given) => Decided,
): Decided {
  const decided = decide({ ...situation, table: applyAll(situation.table, first) })
  return decided.ok ? { ...decided, value: [...first, ...decided.value] } : decided
}

/** The same for a fighter who does not exist and one that the sender may not know of. */
export function noSuchFighter(fighter: FighterId) {
  return refuse('no-such-fighter', `there is no fighter ${fighter} here`)
}

export const NOT_YOURS = refuse('not-yours', 'somebody else plays that fighter')
export const GM_ONLY = refuse('not-allowed', 'only the GM can do that')
export const NO_GM = refuse('not-allowed', 'that takes a GM, and this table has none')
export const NOT_OVER = refuse('in-fight', 'the fight is not over')
export const STALE = refuse('stale', 'the fight has moved on since that was asked')
