import { expected } from '../engine/odds'
import type { ChoiceField } from '../engine/prompts/prompt'
import { type Battle, fighterIn, opponentsOf } from './battle/battle'
import { type Fighter, missing, weaponsOf } from './battle/fighter'
import { abilityOf, useIn } from './round/abilities'
import { NO_ABILITY } from './round/choices'
import { subFightOf } from './round/third-man'
import { type Ability, barHealedBy } from './sheet/ability'
import { isRanged } from './sheet/weapon'

/** Healing waits until someone has lost this much of a bar, so that little of it is wasted. */
const HURT = { bodyPoints: 1 / 2, guard: 2 / 3 }

/** About how often an attack lands against a defence. */
const LANDS = 0.5

/** The use that is worth most, if that is more than the attack that it would take the place of. */
export function abilityFor(battle: Battle, user: Fighter, { options }: ChoiceField): string {
  const subFight = subFightOf(battle, user.id)
  const isPaired = opponentsOf(battle, user.id).length > 0
  const weapon = weaponsOf(user).find((each) => isPaired || isRanged(each))
  let best = { option: NO_ABILITY, worth: weapon ? LANDS * (expected(weapon.damage) ?? 0) : 0 }
  for (const option of options) {
    const use = subFight && useIn(battle, subFight, user.id, option)
    const ability = use && abilityOf(battle, use)
    if (!ability) continue
    const chance = Math.min(1, (ability.roll ?? 20) / 20)
    const worth = use.on.reduce((sum, id) => sum + chance * worthOn(fighterIn(battle, id), user, ability), 0)
    if (worth > best.worth) best = { option, worth }
  }
  return best.option
}

/** In points of damage, and below zero if it would harm a friend or help a foe. */
function worthOn(target: Fighter, user: Fighter, { name, effect, dice = '0', value = 0, rounds = 1 }: Ability): number {
  const forFriend = target.sheet.side === user.sheet.side ? 1 : -1
  const points = expected(dice) ?? 0
  if (effect === 'damage') return -forFriend * Math.max(0, points - target.sheet.armour)
  if (effect === 'modifier')
    return target.modifiers?.some(({ label }) => label === name) ? 0 : forFriend * value * rounds * LANDS
  const track = barHealedBy(effect)
  const lost = missing(target, track)
  return lost >= HURT[track] * (lost + target[track]) ? forFriend * Math.min(points, lost) : 0
}
