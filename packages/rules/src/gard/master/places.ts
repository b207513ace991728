import type { Both } from '../battle/battle'
import { type Duel, FOE, OWN, type Who } from './duel'

/** The master's chance of winning from the start of a round, at each place. */
export interface Outlook {
  readonly levels: number
  /** A layer for each two numbers of steps and each rung. In a layer, each holder of the lead and two levels of Guard. */
  readonly worths: Float64Array
}

const NOBODY = 2
const HOLDERS = 3

export function emptyOutlook({ rungs, depth: { levels, steps } }: Duel): Outlook {
  const layers = (steps[OWN] + 1) * (steps[FOE] + 1) * rungs
  return { levels, worths: new Float64Array(layers * HOLDERS * levels * levels) }
}

export function layerOf({ rungs, depth }: Duel, rung: number, steps: Both<number>): number {
  const own = Math.min(steps[OWN], depth.steps[OWN])
  const foe = Math.min(steps[FOE], depth.steps[FOE])
  return (own * (depth.steps[FOE] + 1) + foe) * rungs + rung
}

export function placeOf(levels: number, layer: number, holder: Who | undefined, own: number, foe: number): number {
  return ((layer * HOLDERS + (holder ?? NOBODY)) * levels + own) * levels + foe
}
