import type { Size } from '../sheet/body'
import { isNatural, type Length, type NaturalLength } from '../sheet/weapon'

/** Every distance, inside out. Claw, Bite and Tail exist only in a large beast's pairs (G32). */
export const RUNGS = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear', 'claw', 'bite', 'tail', 'free'] as const
export type Rung = (typeof RUNGS)[number]

export type Ladder = readonly Rung[]

/** G8: the distances between people. */
export const LADDER: Ladder = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear', 'free']

const GIANTS_LADDER: Ladder = ['body', 'shield', 'dagger', 'sword', 'pole', 'spear', 'tail', 'free']

/** G32, G33: a pair's own ladder. Against a huge beast there is none. */
export function ladderBetween(...sizes: readonly (Size | undefined)[]): Ladder {
  if (sizes.every((size) => !size || size === 'man')) return LADDER
  if (sizes.includes('huge')) return []
  return sizes.includes('longReach') ? RUNGS : GIANTS_LADDER
}

/** What a ring is measured by. */
export interface Armed {
  readonly size?: Size | undefined
  readonly weapons: readonly { readonly length: Length }[]
}

/** G38: in the ring, a pair's ladder ends at the longest melee weapon on either sheet. */
export function ladderInRing(...sheets: readonly Armed[]): Ladder {
  const ladder = ladderBetween(...sheets.map(({ size }) => size))
  let end: Rung | undefined
  for (const { size, weapons } of sheets) {
    for (const { length } of weapons) {
      const [, furthest] = bandOf(length, size)
      if (length !== 'ranged' && rungsBeyond(furthest, end ?? 'body') >= 0) end = furthest
    }
  }
  // With nothing but missiles, nobody could ever strike in a smaller ring.
  end ??= sheets.some(({ weapons }) => weapons.length > 0) ? 'pole' : 'body'
  return ladder.slice(0, ladder.indexOf(end) + 1)
}

/** G38: a distance that is not on a pair's ladder is brought in to its end. */
export function broughtIn(rung: Rung, ladder: Ladder): Rung {
  return ladder.includes(rung) ? rung : (ladder.at(-1) ?? 'free')
}

/** G13: the ladder stops at both ends. Positive steps lead outward. */
export function stepFrom(rung: Rung, steps: number, ladder = LADDER): Rung {
  if (ladder.length === 0) return rung
  return ladder[ladder.indexOf(rung) + steps] ?? (steps < 0 ? 'body' : (ladder.at(-1) as Rung))
}

/** Positive when the first is further out. */
export function rungsBeyond(one: Rung, other: Rung): number {
  return one === other ? 0 : RUNGS.indexOf(one) - RUNGS.indexOf(other)
}

/** The nearest and the furthest rung at which a weapon is optimal. */
export type Band = readonly [Rung, Rung]

const OWN_RUNGS = { claw: ['claw', 'claw'], bite: ['bite', 'bite'], tail: ['tail', 'tail'] } as const

/** G32's table. */
const NATURAL_BANDS: Readonly<Record<Size, Readonly<Record<NaturalLength, Band>>>> = {
  man: { claw: ['body', 'shield'], bite: ['shield', 'dagger'], tail: ['dagger', 'sword'] },
  giant: { claw: ['shield', 'sword'], bite: ['sword', 'spear'], tail: ['spear', 'tail'] },
  longReach: OWN_RUNGS,
  huge: OWN_RUNGS,
}

export function bandOf(length: Length, size: Size = 'man'): Band {
  if (length === 'ranged') return ['pole', 'free']
  return isNatural(length) ? NATURAL_BANDS[size][length] : [length, length]
}

export const STANCES = ['tooFar', 'optimal', 'tooClose'] as const
export type Stance = (typeof STANCES)[number]

/** G14: how a weapon of this length stands at this distance. Nearer than its band a bow counts as too far (G31). */
export function stanceAt(distance: Rung, length: Length, size?: Size): Stance {
  const [nearest, furthest] = bandOf(length, size)
  if (rungsBeyond(distance, furthest) > 0) return 'tooFar'
  if (rungsBeyond(distance, nearest) >= 0) return 'optimal'
  return length === 'ranged' ? 'tooFar' : 'tooClose'
}

/** G14's table. An index says which of the two leads. */
export function leadBetween(first: Stance, second: Stance): 0 | 1 | 'roll' | 'nobody' {
  if (first === second) return first === 'tooFar' ? 'nobody' : 'roll'
  return first === 'optimal' || second === 'tooFar' ? 0 : 1
}
