import type { SeatId } from '../state'

/** Who is connected. It is no part of the stored table. */
export interface Presence {
  isAwake(seat: SeatId): boolean
  awakePhones(): readonly SeatId[]
  readonly spectators: number
}
