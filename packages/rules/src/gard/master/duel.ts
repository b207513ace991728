import type { Both } from '../battle/battle'
import type { Card } from '../round/choices'
import type { Stance } from '../round/ladder'
import type { Settings } from '../settings'
import type { Weapon } from '../sheet/weapon'
import type { Depth } from './depth'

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
