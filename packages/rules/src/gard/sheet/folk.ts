import { type Draw, dice, roll } from '@holmgang/dice'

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
