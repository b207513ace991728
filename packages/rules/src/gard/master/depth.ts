import type { Battle, Both } from '../battle/battle'

/** How finely and how far ahead an outlook is worked out. These counts bound the work, and no clock does. */
export interface Depth {
  /** Guard is reckoned at this many even levels, from empty to full. What lies between two is a share of each. */
  readonly levels: number
  /** G39: the most steps that are told apart for each fighter. More are as good as that many. */
  readonly steps: Both<number>
  /** Whether the weapons of later rounds are picked by the harm that they do, and not first by how they stand. */
  readonly byHarm: boolean
  /** The chance of winning that the sweeps start from. */
  readonly guess: number
  /** Each sweep looks at least one round further ahead. Long fights outlast them, so after some the outlook leaps. */
  readonly sweeps: number
  readonly leaps: readonly number[]
  /** How often a sweep goes over each two levels of Guard, since a round often leaves both as they were. */
  readonly passes: number
}

// From any guess above nothing, one who is outmatched would put the fight off for ever to keep it.
const THOROUGH = { guess: 0, sweeps: 20, leaps: [7, 11, 15], passes: 1 }
const HASTY = { guess: 0, sweeps: 6, leaps: [4], passes: 1 }
/** G37, G38: first blood in the ring cannot be put off, so an even guess is safe, and far nearer. */
const BRIEF = { guess: 0.5, sweeps: 3, leaps: [], passes: 3 }
/** G40: with no reads, more rounds leave both Guards as they were. */
const BRIEF_UNREAD = { ...BRIEF, passes: 6 }

/** Many masters may think in one command, so the more fighters there are, the less each one does. */
const FEW = 4
const CROWD = 24

const COARSE_LEVELS = 4
const FINEST_LEVELS = 10
/** The pairs of levels, times the pairs of steps, that a fine outlook may have at each rung. */
const MOST_FINE = 256

/** `grounds` are the steps that the two began with, and 0 on open ground. */
export function depthFor({ fighters, settings }: Battle, grounds: Both<number>): Depth {
  const count = Object.keys(fighters).length
  const mostSteps = count > FEW ? 1 : 2
  const steps = [Math.min(grounds[0], mostSteps), Math.min(grounds[1], mostSteps)] as const
  const isFirstBlood = settings.ending === 'firstBlood'
  // G37, G40: the last few points of Guard, and the few that a read takes, are lost between coarse levels.
  const isFine = count <= FEW && (isFirstBlood || settings.reads === 'on')
  const fitting = Math.floor(Math.sqrt(MOST_FINE / ((steps[0] + 1) * (steps[1] + 1))))
  const brief = settings.reads === 'on' ? BRIEF : BRIEF_UNREAD
  const reach = count > CROWD ? HASTY : isFirstBlood && settings.ring === 'on' ? brief : THOROUGH
  return { levels: isFine ? Math.min(FINEST_LEVELS, fitting) : COARSE_LEVELS, steps, byHarm: isFine, ...reach }
}
