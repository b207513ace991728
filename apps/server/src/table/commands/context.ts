import type { Draw } from '@holmgang/dice'
import type { Command, RefusalCode } from '@holmgang/protocol'
import { type FighterId, type Result, refuse } from '@holmgang/rules'
import type { Audience } from '../audience'
import type { TableEvent, TableState } from '../state'

export interface Context {
  readonly table: TableState
  readonly audience: Audience
  readonly draw: Draw
}

export type Decided = Result<readonly TableEvent[], RefusalCode>

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

/** The same for a fighter who does not exist and one that the sender may not know of. */
export function noSuchFighter(fighter: FighterId) {
  return refuse('no-such-fighter', `there is no fighter ${fighter} here`)
}

export function notYours() {
  return refuse('not-yours', 'somebody else plays that fighter')
}
