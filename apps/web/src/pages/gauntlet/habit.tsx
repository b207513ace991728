import type { GauntletScore } from '@holmgang/protocol'
import type { OpponentCard } from '../../contract/screens'
import { t } from './words'
import './habit.css'

/** Nobody should be stuck for good on a habit that they cannot see. */
const LOSSES_TO_TELL = 3

/** A hint at an opponent's habit, and once that has been earned, the habit itself. */
export function Habit({ opponent, score }: { opponent: OpponentCard; score: GauntletScore | undefined }) {
  const isTold = !!score && (score.wins > 0 || score.losses >= LOSSES_TO_TELL)
  return (
    <p className="habit panel" data-told={isTold || undefined}>
      <b className="caption">{t(isTold ? 'habit' : 'hint')}</b> {isTold ? opponent.habit : opponent.about}
    </p>
  )
}
