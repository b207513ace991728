import type { Status } from '@holmgang/rules'
import type { Bearing } from '../figures/actor'

/** Those who yield kneel, and winners show it. */
export function bearingOf(status: Status, { hasWon, threatens }: { hasWon: boolean; threatens: boolean }): Bearing {
  if (status !== 'standing') return status === 'yielded' ? 'kneel' : 'down'
  return hasWon ? 'triumph' : threatens ? 'threat' : 'ready'
}

/** Half the stage's width, in stage units. */
const HALF = { close: 280, wide: 390 }
/** Numbers rise a little behind a fighter, clear of the one who struck. */
const BEHIND = 55

/** From −1 at the stage's left edge to 1 at its right. */
export function placeAt(x: number | undefined, isWide: boolean): number | undefined {
  return x === undefined ? undefined : (x + Math.sign(x) * BEHIND) / HALF[isWide ? 'wide' : 'close']
}
