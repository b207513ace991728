import { type Draw, dice, roll } from '@holmgang/dice'

/** G32, G33. Against a `huge` beast, distance does not matter. */
export const SIZES = ['man', 'giant', 'longReach', 'huge'] as const
export type Size = (typeof SIZES)[number]

export const PARTS = ['head', 'rightArm', 'leftArm', 'chest', 'stomach', 'rightLeg', 'leftLeg'] as const
export type Part = (typeof PARTS)[number]

export const VITAL_PARTS: readonly Part[] = ['head', 'chest', 'stomach']
export const LEGS: readonly Part[] = ['rightLeg', 'leftLeg']

/** G35: the highest face of the d20 that hits each part, and its row in G34's table. */
const BODY = {
  head: { upTo: 2, row: 'a' },
  rightArm: { upTo: 4, row: 'a' },
  leftArm: { upTo: 6, row: 'a' },
  chest: { upTo: 11, row: 'b' },
  stomach: { upTo: 14, row: 'c' },
  rightLeg: { upTo: 17, row: 'c' },
  leftLeg: { upTo: 20, row: 'c' },
} as const

/** G34, as printed, from a total of 15. Row B is the total itself. */
const LOWEST_PRINTED = 15
const ROW_A = [8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 12, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18]
const ROW_C = [10, 11, 11, 12, 13, 13, 14, 15, 15, 16, 17, 18, 19, 19, 20, 21, 21, 22, 23, 23, 24, 25]

export function pointsOf(part: Part, total: number): number {
  switch (BODY[part].row) {
    case 'a':
      return ROW_A[total - LOWEST_PRINTED] ?? Math.ceil(total / 2)
    case 'b':
      return total
    case 'c':
      return ROW_C[total - LOWEST_PRINTED] ?? Math.round((total * 2) / 3)
  }
}

export function partAt(face: number): Part {
  return PARTS.find((part) => face <= BODY[part].upTo) ?? 'leftLeg'
}

/** G36: the parts that a precise attack can shift this face to. */
export function partsWithin(face: number, shift: number): Part[] {
  return PARTS.slice(PARTS.indexOf(partAt(face - shift)), PARTS.indexOf(partAt(face + shift)) + 1)
}

/** G3: the base of each folk's body points. Half-elves count as humans. */
export const FOLK = {
  humanWoman: 21,
  humanMan: 24,
  elfWoman: 18,
  elfMan: 22,
  halfTrollWoman: 22,
  halfTrollMan: 26,
  buratja: 23,
  borjornikka: 25,
  zvorda: 29,
} as const
export type Folk = keyof typeof FOLK

export function rollBodyPoints(folk: Folk, draw: Draw): number {
  return roll(dice(`${FOLK[folk]}+1d6`), draw).total
}
