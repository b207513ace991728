import type { Battle, Both } from '../battle'

/** How finely and how far ahead an outlook is worked out. These counts bound the work, and no clock does. */
export interface Depth {
  /** Guard is reckoned at this many even levels, from empty to full. What lies between two is a share of each. */
  readonly levels: number
  /** G39: the most steps that are told apart for each fighter. More are as good as that many. */
  readonly steps: Both<number>
  /** Each sweep looks at least one round further ahead. Long fights outlast them, so after some the outlook leaps. */
  readonly sweeps: number
  readonly leaps: readonly number[]
}

const THOROUGH = { sweeps: 20, leaps: [7, 11, 15] }
const HASTY = { sweeps: 6, leaps: [4] }
/** G37, G38: with no way to refill and no wound to bear, a bout is short. */
const BRIEF = { sweeps: 12, leaps: [9] }

/** Many masters may think in one command, so the more fighters there are, the less each one does. */
const FEW = 4
const CROWD = 24

const COARSE_LEVELS = 4
const FINEST_LEVELS = 10
/** The pairs of levels, times the pairs of steps, that a fine outlook may have at each rung. */
const MOST_FINE = 324

/** `grounds` are the steps that the two began with, and 0 on open ground. */
export function depthFor({ fighters, settings }: Battle, grounds: Both<number>): Depth {
  const count = Object.keys(fighters).length
  const mostSteps = count > FEW ? 1 : 2
  const steps = [Math.min(grounds[0], mostSteps), Math.min(grounds[1], mostSteps)] as const
  const isFirstBlood = settings.ending === 'firstBlood'
  // G37, G40: the last few points of Guard, and the few that a read takes, are lost between coarse levels.
  const isFine = count <= FEW && (isFirstBlood || settings.reads === 'on')
  const fitting = Math.floor(Math.sqrt(MOST_FINE / ((steps[0] + 1) * (steps[1] + 1))))
  const { sweeps, leaps } = count > CROWD ? HASTY : isFirstBlood && settings.ring === 'on' ? BRIEF : THOROUGH
  return { levels: isFine ? Math.min(FINEST_LEVELS, fitting) : COARSE_LEVELS, steps, sweeps, leaps }
}
