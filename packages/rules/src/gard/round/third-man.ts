import { type Ask, asking, type Choice, chosen, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import {
  type Battle,
  fighterIn,
  fightersOf,
  fightingPairs,
  freeFighters,
  isAnyone,
  liveSubFights,
  namedWeapon,
  pairsOf,
  type Shot,
  type SubFight,
  subFightWith,
} from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { type Fighter, isOut, weaponsOf } from '../battle/fighter'
import { isSurprised } from '../battle/place'
import { isRanged, type Weapon } from '../sheet/weapon'
import { abilityField, usableBy, useIn } from './abilities'
import { HOLD_FIRE } from './choices'
import { strike } from './strike'
import { attackWith, defenceWith, type Trial } from './trials'

export interface ThirdMan {
  readonly fighter: Fighter
  readonly subFight: SubFight
}

const mayActFromAfar = ({ sheet }: Fighter) => sheet.abilities || sheet.weapons.some(isRanged)

/** G30, G43: an unpaired fighter with a ranged weapon or an ability is attached to one sub-fight at a time, and at first to the first. */
export function thirdMen(battle: Battle): ThirdMan[] {
  if (!isAnyone(battle, mayActFromAfar)) return []
  const live = liveSubFights(battle)
  return freeFighters(battle)
    .filter((fighter) => weaponsOf(fighter).some(isRanged) || usableBy(fighter).length > 0)
    .flatMap((fighter) => {
      const subFight = live.find(({ id }) => id === fighter.post?.subFight) ?? live[0]
      return subFight ? [{ fighter, subFight }] : []
    })
}

/** G31: he has one shot for each round number, so a sub-fight that is behind his clock plays on without him. */
export function isDue({ fighter, subFight }: ThirdMan): boolean {
  return subFight.round > fighter.clock && subFight.stage !== 'damage'
}

/** G30: each round he names a target, or holds fire. G43: or he uses an ability instead. */
export function aim(battle: Battle, { fighter, subFight }: ThirdMan): Decision<GardEvent> | undefined {
  const { id: by } = fighter
  const { id, round } = subFight
  if (isSurprised(battle, subFight, by)) return undefined
  const shooting = askShot(battle, subFight, fighter)
  const ability = abilityField(battle, subFight, fighter)
  const fields = [...(shooting?.question.fields ?? []), ...(ability ? [ability] : [])]
  if (fields.length === 0) return undefined

  const question = { ...shooting?.question, fighter: by, fields }
  return asking(`${id}/${round}/aim/${by}`, [{ question, read: (answer) => answer }], ([answer]): GardEvent[] => {
    const use = ability && useIn(battle, subFight, by, chosen(answer, ability))
    if (use) return [{ type: 'invoked', use, subFight: id, round, aside: true }]
    const shot = shooting?.read(answer)
    return [{ type: 'aimed', fighter: by, subFight: id, round, ...(shot && { shot }) }]
  })
}

function askShot(battle: Battle, subFight: SubFight, fighter: Fighter): Ask<Shot | undefined> | undefined {
  const { id: by, sheet } = fighter
  const targets = fightersOf(fightingPairs(battle, subFight)).filter(
    (id) => fighterIn(battle, id).sheet.side !== sheet.side,
  )
  const [first, ...others] = weaponsOf(fighter).filter(isRanged)
  if (!first || targets.length === 0) return undefined

  const options = [...targets, HOLD_FIRE]
  const target: Choice<string> = { kind: 'choice', name: 'target', options, default: HOLD_FIRE, ofFighters: true }
  const weapon: Choice<string> = {
    kind: 'choice',
    name: 'weapon',
    options: [first, ...others].map(({ name }) => name),
    default: first.name,
  }
  const needs = Object.fromEntries([first, ...others].map((each) => [each.name, attackWith(battle, by, each).value]))
  return {
    question: { fighter: by, fields: others.length > 0 ? [target, weapon] : [target], needs },
    read(answer) {
      const on = chosen(answer, target)
      return on === HOLD_FIRE ? undefined : { by, on, weapon: others.length > 0 ? chosen(answer, weapon) : first.name }
    },
  }
}

/** A shot is rolled once the cards are up, since the defence depends on the weapon that its target named. */
export function shoot(battle: Battle, subFight: SubFight, shot: Shot): Decision<GardEvent> | undefined {
  const shooter = fighterIn(battle, shot.by)
  const missile = weaponsOf(shooter).find(({ name }) => name === shot.weapon)
  if (!missile || isOut(shooter) || pairsOf(fightingPairs(battle, subFight), shot.on).length === 0) return undefined
  const attack = attackWith(battle, shot.by, missile)
  const isNear = (shooter.post?.distance ?? 'free') !== 'free'
  const defence = isNear ? bestDefence(battle, subFight, shot.on, missile) : undefined
  const key = `${subFight.id}/${subFight.round}/shot/${shot.by}`
  return strike(battle, key, { blow: shot, attack, defence }, (rolls, hits) => ({ type: 'loosed', shot, rolls, hits }))
}

/** G30: a target at Pole or Spear defends, with the best weapon that it named this round. */
function bestDefence(battle: Battle, subFight: SubFight, on: FighterId, missile: Weapon): Trial {
  return pairsOf(fightingPairs(battle, subFight), on)
    .map((pair) => defenceWith(battle, on, namedWeapon(battle, pair, on), missile))
    .reduce((best, defence) => (defence.value > best.value ? defence : best))
}

/** The one that a fighter is attached to as third man, or else is listed in. */
export function subFightOf(battle: Battle, id: FighterId): SubFight | undefined {
  return thirdMen(battle).find(({ fighter }) => fighter.id === id)?.subFight ?? subFightWith(battle, id)
}

export function thirdMenAt(battle: Battle, subFight: SubFight): FighterId[] {
  return thirdMen(battle).flatMap((man) => (man.subFight.id === subFight.id ? [man.fighter.id] : []))
}
