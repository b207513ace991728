// G46–G48: the place of a fight, and surprise. These rules are ours, and not the author's.
import type { FighterId, Side } from '../../engine/side'
import type { Settings } from '../settings'
import { type Battle, fighterIn, opponentsOf, type SubFight } from './battle'

/** G46: the steps that a wall or a drop leaves, unless the ground is counted anyway. */
export const STEPS_TO_THE_EDGE = 2

/** G46 */
export function behind(settings: Settings, side: Side): 'wall' | 'drop' | undefined {
  const there = side === 'heroes' ? settings.behindHeroes : settings.behindEnemies
  return there === 'wall' || there === 'drop' ? there : undefined
}

/** G47: whether one more could face a fighter, besides those who are `coming`. One who is drawn off a group is faced alone. */
export function hasRoomAgainst(battle: Battle, id: FighterId, coming = 0): boolean {
  const { narrow } = battle.settings
  if (typeof narrow !== 'number') return true
  const [first, ...others] = opponentsOf(battle, id)
  const isOneOfSeveral = !!first && opponentsOf(battle, first).length > 1
  return (first && !isOneOfSeveral ? 1 + others.length : 0) + coming < narrow
}

/** G48 */
export function isSurprised(battle: Battle, { round }: Pick<SubFight, 'round'>, id: FighterId): boolean {
  return round === 1 && battle.settings.surprise === fighterIn(battle, id).sheet.side
}
