/** How a die goes on after a high face: open rolls and penetration are both this. */
export interface Chain {
  /** The first die goes on at or over this face. */
  readonly from: number
  /** The die that it goes on with, and the face at which that one goes on in turn. */
  readonly next: { readonly sides: number; readonly from: number }
  /** What each extra die counts less: 1 for penetration, 0 for an open roll. */
  readonly toll: number
}

export interface Keep {
  readonly end: 'highest' | 'lowest'
  readonly count: number
}

/** Dice of one kind, such as `4d6kh3`. */
export interface Pool {
  readonly sign: 1 | -1
  readonly count: number
  readonly sides: number
  readonly chain?: Chain
  readonly keep?: Keep
  /** What each die is multiplied by, if not by 1. */
  readonly times?: number
}

/** A whole expression, parsed and within the limits. Brackets are multiplied out: `(1d8+3)*2` is `1d8*2+6`. */
export interface Dice {
  readonly pools: readonly Pool[]
  /** The plain numbers, summed. */
  readonly bonus: number
}

export const LIMITS = {
  characters: 200,
  dice: 100,
  sides: 1000,
  extraRolls: 100,
  number: 1_000_000,
  times: 1000,
} as const
