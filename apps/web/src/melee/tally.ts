import type { FighterId } from '@holmgang/rules'
import type { MeleeView } from '@holmgang/rules/melee'
import { natural, type SeenTotal } from '@holmgang/rules/melee'
import type { Deed, Tally } from '../contract/tally'

/** A tally that charts how each fighter is on the whole. */
export function byHealth(label: string): Pick<Tally<MeleeView>, 'tracks' | 'barsOf'> {
  return { tracks: [{ label, tone: 'body' }], barsOf: ({ fighters }, id) => [fighters[id]?.health] }
}

export function hitOf({ by, on, points }: { by: FighterId; on: FighterId; points: number }): Deed {
  return { by, hit: on, damage: points }
}

export function faceOf(roll: SeenTotal): Deed {
  return { by: roll.fighter, face: natural(roll) }
}
