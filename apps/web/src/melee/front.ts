import type { FighterId, Side } from '@holmgang/rules'
import { inOrder } from '../table/roster'
import type { Facing, Fight } from './parts'

/** A fighter's target, or else someone who faces them, or else any foe. One who stands comes before one who is down. */
export function foeOf({ scene }: Fight, { id, side, target }: Facing): Facing | undefined {
  const nearness = (foe: Facing) =>
    (foe.status === 'standing' ? 4 : 0) + (foe.id === target ? 2 : 0) + (foe.target === id ? 1 : 0)
  const foes = inOrder(scene.fighters).filter((other) => other.side !== side)
  return foes.sort((one, other) => nearness(other) - nearness(one))[0]
}

/** The two in the middle of the stage, left first: those of the latest blow, or else the viewer and their foe. */
export function frontOf(
  fight: Fight,
  clash: readonly FighterId[] | undefined,
  own: FighterId | undefined,
  left: Side,
): Facing[] {
  const { fighters } = fight.scene
  const [by, on] = (clash ?? []).map((id) => fighters[id])
  const first = fighters[own ?? ''] ?? inOrder(fighters).find(({ side }) => side === left)
  const two = by && on && by.side !== on.side ? [by, on] : [first, first && foeOf(fight, first)]
  return two.filter((one) => one !== undefined).sort((one) => (one.side === left ? -1 : 1))
}
