import type { Draw } from '@holmgang/dice'
import type { FighterId } from '../../engine/side'
import { fighterIn, namedWeapon } from '../battle/battle'
import { fullGuard } from '../battle/fighter'
import type { Card } from '../round/choices'
import { stanceOf } from '../round/lead'
import type { Matchup } from '../round/matchup'
import { isRanged } from '../sheet/weapon'

/** In a standoff the master advances in one round of this many, whatever the game says. */
const STEPS_IN = 4

/** With a full Guard there is nothing to wait for but the other's mistake, and two masters would wait for ever. */
export function isRested({ battle }: Matchup, id: FighterId): boolean {
  const { sheet, guard } = fighterIn(battle, id)
  return guard >= fullGuard(sheet)
}

/** Rested, and with neither in reach, the master gives no ground, and now and then steps in. */
export function cardsToWeigh(matchup: Matchup, id: FighterId, left: readonly Card[], draw: Draw): readonly Card[] {
  // G40: where cards are read, waiting has its price already, and a rule that could be foreseen would be punished.
  if (matchup.battle.settings.reads === 'on') return left
  if (!isRested(matchup, id) || matchup.pair.between.some((each) => stanceOf(matchup, each) !== 'tooFar')) return left
  // G31: two bows can be too near to shoot, and then the way to a fight leads outward.
  const isTooNear = isRanged(namedWeapon(matchup.battle, matchup.pair, id))
  const [toward, away] = isTooNear ? (['retreat', 'advance'] as const) : (['advance', 'retreat'] as const)
  const isStepping = draw(STEPS_IN) === 1
  const cards = left.filter((card) => (isStepping ? card === toward : card !== away))
  return cards.length > 0 ? cards : left
}
