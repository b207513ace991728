import type { Battle, Both } from '../battle/battle'
import type { Card } from '../round/choices'
import type { Stance } from '../round/ladder'
import type { Settings } from '../settings'
import type { Weapon } from '../sheet/weapon'

/** The master's own fighter comes first in everything that there are two of. */
export const OWN = 0
export const FOE = 1
export type Who = typeof OWN | typeof FOE

/** A weapon, in the hands of its bearer. */
export interface Arm extends Pick<Weapon, 'name' | 'damage' | 'bodyDamage'> {
  readonly ranged: boolean
  /** At each rung of the pair's ladder. */
  readonly stances: readonly Stance[]
  readonly attack: number
  readonly defence: number
  readonly missileDefence: number
}

/** What it takes to bring a fighter down. */
export interface Frame {
  readonly fullGuard: number
  /** G37: under first blood it is 1. */
  readonly body: number
  readonly armour: number
  readonly bodyArmour: number
}

export interface Duellist extends Frame {
  /** G11, G15: the chance of winning a roll of Combat Experience against the other. */
  readonly outwits: number
  /** G33, G35: one who cannot is taken to Hold. */
  readonly canMove: boolean
  /** G39: the steps that the fighter began with, unless the ground is open. */
  readonly ground: number | undefined
  readonly arms: readonly Arm[]
  /** G24, G25: other opponents may leave the fighter no rest, and no refill at Free. G38: a ring has no Free. */
  readonly rests: boolean
  readonly refills: boolean
}

/** A pair, in the numbers that seldom change from round to round. */
export interface Duel {
  readonly settings: Pick<Settings, 'movement' | 'perfect' | 'gear' | 'injury' | 'reads'>
  /** G33: against a huge beast there is one, which is not Free. */
  readonly rungs: number
  readonly duellists: Both<Duellist>
  readonly depth: Depth
  /** The card that a plain fighter would play in the foe's place, at each rung. On terms, none is expected. */
  readonly plainCards: readonly Card[]
}

/** The rest of what matters in a pair. */
export interface Position {
  readonly rung: number
  readonly holder: Who | undefined
  readonly guards: Both<number>
  /** G39: the steps that are left, and 0 on open ground. */
  readonly steps: Both<number>
  readonly named: Both<Arm>
  /** The weapon that a plain fighter would name in the foe's place. */
  readonly plainWeapon: string
}

export function other(who: Who): Who {
  return who === OWN ? FOE : OWN
}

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
