import { refuse } from '@holmgang/rules'
import { plays } from '../audience'
import { progressAt } from '../matches'
import { outcomeOf, type TableEvent } from '../state'
import { type CommandOf, type Context, type Decided, NOT_OVER, NOT_YOURS } from './context'
import { beginMatch, checkedPick, MAKER, oneOf, piloted, rulesAt } from './match'

/** Begins a match against the next of the gauntlet's opponents, or against one who has been beaten. */
export function takeOn(context: Context, command: CommandOf<'takeOn'>): Decided {
  const { table, audience } = context
  const { system, current, match } = table
  const progress = progressAt(table)
  if (!progress) return refuse('not-allowed', 'this table is no gauntlet')
  if (!plays(table, audience, MAKER)) return NOT_YOURS
  if (current && !outcomeOf(current)) return NOT_OVER

  const { gauntlet } = rulesAt(table)
  const known = oneOf(Object.keys(gauntlet), command.opponent, 'the opponent')
  if (!known.ok) return known
  const facing = known.value
  const opponent = facing in progress.scores && gauntlet[facing]
  if (!opponent) return refuse('not-allowed', `those before "${facing}" must be beaten first`)
  const pick = checkedPick(table, command.pick ?? match?.picks[MAKER])
  if (!pick.ok) return pick

  // Every opponent takes over the ids that follow the player's, so the library does not grow.
  const entries = opponent.sheets.map((sheet, at) => ({ id: `f${at + 2}`, system, sheet }))
  const rivals = entries.map(({ id }) => id)
  const first: TableEvent[] = [
    { type: 'set', to: { gauntlet: { facing, scores: progress.scores }, backdrop: opponent.backdrop } },
    { type: 'fightersSaved', entries },
    ...rivals.map((id) => piloted(id, opponent.style)),
  ]
  return beginMatch(context, { [MAKER]: pick.value }, first, rivals)
}
