import { expected, type Odds, weighed } from '../../engine/odds'
import type { FighterId } from '../../engine/side'
import { fighterIn, subFightWith } from '../battle/battle'
import { missing } from '../battle/fighter'
import { abilityOf, hitsOf, useIn } from '../round/abilities'
import { abilityTrial } from '../round/trials'
import { barHealedBy } from '../sheet/ability'
import type { BattleView } from '../views/view'
import { areKnown, battleAsSeen, chanceToSucceed } from './as-seen'
import { harmTo } from './harm'

/** G44: the chance that it works, and what it can be expected to deal or give back in all. Against a veil, only its dice. */
export function abilityOdds(view: BattleView, by: FighterId, option: string): Odds | undefined {
  const battle = battleAsSeen(view)
  const subFight = battle.subFights[view.fighters[by]?.free?.post?.subFight ?? ''] ?? subFightWith(battle, by)
  const use = subFight && useIn(battle, subFight, by, option)
  const ability = use && abilityOf(battle, use)
  if (!ability) return undefined

  const { roll, effect, dice = '0' } = ability
  const chance = roll === undefined ? undefined : chanceToSucceed(abilityTrial(battle, by, roll).value)
  if (effect === 'modifier') return { succeeds: chance }
  if (!areKnown(view, ...use.on)) return { succeeds: chance, dice: expected(dice) }

  const inAll = (of: (id: FighterId) => number | undefined) => weighed(use.on.map((id) => [chance ?? 1, of(id)]))
  if (effect === 'damage') return { succeeds: chance, deals: inAll((id) => harmTo(battle, id, hitsOf(use))) }
  const lostBy = (id: FighterId) => missing(fighterIn(battle, id), barHealedBy(effect))
  return { succeeds: chance, heals: inAll((id) => expected(dice, (total) => Math.max(0, Math.min(total, lostBy(id))))) }
}
