import { dice, roll } from '@holmgang/dice'
import { asking, askRoll, atOnce, type Decision } from '../engine/decision'
import { apply } from './apply'
import { type Battle, fighterIn, type Hit, type SubFight } from './battle'
import type { GardEvent, Struck } from './events'
import { isOut, weaponNamed } from './fighter'
import { LOWEST_BODY_POINTS } from './ranges'

/** G19: perfect first hits, ordinary first hits, perfect second hits, ordinary second hits. */
function stepOf({ order, perfect }: Hit): number {
  return (order === 'first' ? 0 : 2) + (perfect ? 0 : 1)
}

/** Lands the earliest step of the hits that wait. All hits of a step land together. */
export function damage(battle: Battle, subFight: SubFight): Decision<GardEvent> {
  const lost = subFight.hits.filter((hit) => isOut(fighterIn(battle, hit.by)))
  if (lost.length > 0) return atOnce(...lost.map((hit) => ({ type: 'forestalled', hit }) as const))

  const step = Math.min(...subFight.hits.map(stepOf))
  const asks = subFight.hits.filter((hit) => stepOf(hit) === step).map((hit) => askDamage(battle, hit))
  return asking(`${subFight.id}/${subFight.round}/damage/${step}`, asks, (blows) => {
    const struck: Struck[] = []
    let after = battle
    for (const blow of blows) {
      const event = strike(after, blow)
      struck.push(event)
      after = apply(after, event)
    }
    return [...struck, ...fallsBetween(battle, after)]
  })
}

type Blow = Pick<Struck, 'hit' | 'dice' | 'damage'>

function askDamage(battle: Battle, hit: Hit) {
  const notation = weaponNamed(fighterIn(battle, hit.by), hit.weapon).damage
  return askRoll(hit.by, { kind: 'roll', name: 'damage', toward: hit.on, dice: notation }, (faces): Blow => {
    const left = [...faces]
    const { total } = roll(dice(notation), () => left.shift() ?? 1)
    return { hit, dice: notation, damage: { total, faces } }
  })
}

function strike(battle: Battle, blow: Blow): Struck {
  const target = fighterIn(battle, blow.hit.on)
  // G20: armour comes off each hit once.
  const { armour } = target.sheet
  const through = Math.max(0, blow.damage.total - armour)
  // G21: an ordinary hit wears Guard first. A perfect one goes straight to the body.
  const guard = blow.hit.perfect ? 0 : Math.min(through, target.guard)
  const bodyPoints = Math.min(through - guard, target.bodyPoints - LOWEST_BODY_POINTS)
  const injured = bodyPoints > 0 || (guard > 0 && battle.settings.injury === 'any')
  return { type: 'struck', ...blow, armour, guard, bodyPoints, injured }
}

export function fallsBetween(before: Battle, after: Battle): GardEvent[] {
  return Object.values(after.fighters)
    .filter((fighter) => isOut(fighter) && !isOut(fighterIn(before, fighter.id)))
    .map(({ id }) => ({ type: 'fell', fighter: id }))
}
