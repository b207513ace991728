import type { ChoiceField } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn, type SubFight } from '../battle/battle'
import { partLeft, weaponsOf } from '../battle/fighter'
import { HOLD_FIRE } from '../round/choices'
import { attackWith } from '../round/trials'
import { type Part, VITAL_PARTS } from '../sheet/body'
import { isRanged } from '../sheet/weapon'
import { inAll, meanThrough, winning } from './rolls'

/** G30: the target and the missile that promise a fall in the fewest shots. */
export function shotFor(battle: Battle, id: FighterId, targets: ChoiceField): Record<string, string> {
  const missiles = weaponsOf(fighterIn(battle, id)).filter(isRanged)
  const shots = missiles.flatMap((missile) => {
    const hits = inAll(winning(attackWith(battle, id, missile).value, undefined, battle.settings.perfect))
    return targets.options
      .filter((target) => target !== HOLD_FIRE)
      .map((target) => {
        const { sheet, guard, bodyPoints } = fighterIn(battle, target)
        const harm = (hits * meanThrough(missile.damage, sheet.armour)) / (guard + bodyPoints)
        return { target, weapon: missile.name, harm }
      })
  })
  const { target, weapon } = shots.reduce((best, shot) => (shot.harm > best.harm ? shot : best))
  return { target, weapon }
}

/** G35, G36: a vital part that the wound destroys, or else a limb that it does, or else the weakest vital part. */
export function partFor(battle: Battle, { wounds }: SubFight, id: FighterId, field: ChoiceField): Part {
  const wound = wounds.find(({ hit }) => hit.by === id && hit.on === field.toward)
  const target = fighterIn(battle, field.toward as string)
  const left = (part: Part) => partLeft(target, part)
  const rank = (part: Part) =>
    (left(part) > 0 && left(part) <= (wound?.points ?? 0) ? 2 : 0) + (VITAL_PARTS.includes(part) ? 1 : 0)
  const [best] = (field.options as readonly Part[]).toSorted(
    (one, other) => rank(other) - rank(one) || left(one) - left(other),
  )
  return best as Part
}
