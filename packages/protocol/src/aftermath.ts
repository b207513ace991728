// What is seen between fights: how the last one left everyone, and a player's own sheets.
import type { FighterId, Gauge, Gear, Named, Outcome, Outfit, Side, Status, Usable } from '@holmgang/rules'

/** A sheet, with what shared screens cannot read from it themselves. */
export interface Condition<Sheet = Named> {
  readonly sheet: Sheet
  /** Left out in a system that keeps harm in words. */
  readonly health?: Gauge | undefined
  /** The days after which more rest would change nothing. Left out if that is so already. */
  readonly rest?: number | undefined
  readonly uses: readonly Usable[]
  /** What can be handed over. */
  readonly gear: readonly Gear[]
}

export interface Veteran {
  readonly id: FighterId
  readonly name: string
  /** The one that they fought on. */
  readonly side: Side
  /** As the fight ended. */
  readonly status: Status
  readonly outfit: Outfit
  /** A copy that is gone with the aftermath. */
  readonly extra?: true | undefined
  /** Left out behind a veil. */
  readonly condition?: Condition | undefined
}

/** Something that was done in an aftermath. */
export type Errand =
  | {
      readonly type: 'treated'
      readonly from: FighterId
      readonly to: FighterId
      readonly remedy: string
      readonly works: boolean
      readonly healed: number
    }
  /** With no giver, it came from the table's armoury. */
  | { readonly type: 'handed'; readonly from?: FighterId | undefined; readonly to: FighterId; readonly item: Gear }

export interface AftermathView {
  readonly fight: number
  readonly system: string
  /** Left out if the fight was ended before it was decided. */
  readonly outcome?: Outcome | undefined
  /** Something happened in the fight, and it can be replayed. */
  readonly replay?: true | undefined
  readonly fighters: Readonly<Record<FighterId, Veteran>>
  /** The latest, oldest first. What was done for a veiled fighter is left out, and so is healing by one. */
  readonly errands: readonly Errand[]
}
