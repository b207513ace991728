import type { FighterId, Side } from '@holmgang/rules'

/** Whose things lie where on the stage, and in which colour. */
export interface Seats {
  sideOf(fighter: FighterId | undefined): Side | undefined
  /** −1 for the left half, and 1 for the right. */
  wayOf(fighter: FighterId): -1 | 1
}
