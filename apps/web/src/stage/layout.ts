import type { FighterId, Side } from '@holmgang/rules'

/**
 * How far beyond its own feet a figure's hand gets in a lunge, and then some for the other's chest.
 * It is in stage units, of which a person stands about 170 tall.
 */
export const LUNGE = 96

/** Whose things lie where on the stage, and in which colour. */
export interface Seats {
  sideOf(fighter: FighterId | undefined): Side | undefined
  /** −1 for the left half, and 1 for the right. */
  wayOf(fighter: FighterId): -1 | 1
}
