import type { FighterId } from '@holmgang/rules'
import type { Outfit, Shape } from '@holmgang/rules/engine'

/** Someone to draw. The name settles whatever the outfit leaves open. */
export interface Wearer {
  readonly name: string
  readonly outfit: Outfit
}

export interface HeldWeapon {
  readonly name?: string | undefined
  /** How it is drawn if neither the look nor its name says. */
  readonly shape?: Shape | undefined
  /** From the hand to the tip in stage units, where the rules give it a length. */
  readonly length?: number | undefined
}

/** Who a figure is, and what it holds just now. What is left out is as the outfit has it. */
export interface Kit {
  /** One of the table's roster, or someone who is at no table. */
  readonly wearer: FighterId | Wearer
  readonly weapon?: HeldWeapon | undefined
  readonly shield?: boolean | undefined
  /** It is the shield that strikes and parries, not the weapon hand. */
  readonly leadsWithShield?: boolean | undefined
}
