import type { Side } from '@holmgang/rules'
import './die.css'

/** A d20's face. A failed roll is hollow, so that colour is not all that tells it. */
export function Die({ face, side, failed }: { face: number; side: Side | undefined; failed: boolean }) {
  return (
    <span className={failed ? 'die failed' : 'die'} data-side={side}>
      <span>{face}</span>
    </span>
  )
}
