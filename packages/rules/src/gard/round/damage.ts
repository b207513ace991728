import { dice, roll } from '@holmgang/dice'
import { asking, askRoll, atOnce, type Decision } from '../../engine/prompts/decision'
import { apply } from '../apply/apply'
import { type Battle, fighterIn, type Hit, type SubFight } from '../battle/battle'
import type { Blow, GardEvent, Struck } from '../battle/events'
import { isOut } from '../battle/fighter'
import { LOWEST_BODY_POINTS } from '../sheet/ranges'
import { BARE_HANDS } from '../sheet/weapon'
import { isAtTheEdge } from './ground'

/** G19: perfect first hits, ordinary first hits, perfect second hits, ordinary second hits. */
export function stepOf({ order, perfect }: Hit): number {
  return (order === 'first' ? 0 : 2) + (perfect ? 0 : 1)
}

/** Lands the earliest step of the hits that wait. All hits of a step land together. */
export function damage(battle: Battle, subFight: SubFight): Decision<GardEvent> {
  const lost = subFight.hits.filter((hit) => isOut(fighterIn(battle, hit.by)))
  if (lost.length > 0) return atOnce(...lost.map((hit) => forestalled(battle, hit)))

  const step = Math.min(...subFight.hits.map(stepOf))
  const asks = subFight.hits.filter((hit) => stepOf(hit) === step).map((hit) => askDamage(battle, hit))
  return asking(`${subFight.id}/${subFight.round}/damage/${step}`, asks, (blows) =>
    inTurn(battle, blows, (now, blow) => land(now, blow, usesBodyPair(battle, blow.hit))),
  )
}

function forestalled(battle: Battle, hit: Hit): GardEvent {
  return { type: 'forestalled', hit, ...(fighterIn(battle, hit.by).fate === 'yielded' && { yielded: true }) }
}

/** Each event sees what the ones before it did, and those who fell or were bloodied are named at the end. */
export function inTurn<T>(
  battle: Battle,
  items: readonly T[],
  decide: (now: Battle, item: T) => GardEvent,
): GardEvent[] {
  let now = battle
  const events = items.map((item) => {
    const event = decide(now, item)
    now = apply(now, event)
    return event
  })
  return events.concat(fallsBetween(battle, now), bled(now, events))
}

/**
 * G46: whoever loses a body point at the edge of a drop goes over it. G37: under first blood, anyone else who does yields.
 * A wound finds its place first, since that may put them out instead.
 */
function bled(battle: Battle, events: readonly GardEvent[]): GardEvent[] {
  const wounded = events.flatMap((event) =>
    event.type === 'located' || (event.type === 'struck' && event.bodyPoints > 0 && !event.unplaced)
      ? event.hit.on
      : [],
  )
  return [...new Set(wounded)].flatMap((id): GardEvent[] => {
    const fighter = fighterIn(battle, id)
    if (isOut(fighter)) return []
    if (isAtTheEdge(battle, fighter)) return [{ type: 'plunged', fighter: id }]
    return battle.settings.ending === 'firstBlood' ? [{ type: 'bloodied', fighter: id }] : []
  })
}

/** G22: a perfect hit, or a hit on a fighter with no Guard, uses the body's damage and armour. */
export function usesBodyPair(battle: Battle, { on, perfect }: Hit): boolean {
  return battle.settings.gear === 'double' && (perfect || fighterIn(battle, on).guard === 0)
}

export function damageDice(battle: Battle, hit: Hit): string {
  // The sheet's, since a weapon that has hit does its damage even if it has been dropped since.
  const { weapons, abilities } = fighterIn(battle, hit.by).sheet
  if (hit.ability) return abilities?.find(({ name }) => name === hit.weapon)?.dice ?? BARE_HANDS.damage
  const weapon = weapons.find(({ name }) => name === hit.weapon) ?? BARE_HANDS
  return (usesBodyPair(battle, hit) && weapon.bodyDamage) || weapon.damage
}

function askDamage(battle: Battle, hit: Hit) {
  const notation = damageDice(battle, hit)
  return askRoll(
    hit.by,
    { kind: 'roll', name: 'damage', toward: hit.on, dice: notation },
    (faces): Blow => ({ hit, dice: notation, damage: thrown(notation, faces) }),
  )
}

export function thrown(notation: string, faces: readonly number[]): Blow['damage'] {
  let used = 0
  return { total: roll(dice(notation), () => faces[used++] ?? 1).total, faces }
}

export function land(battle: Battle, blow: Blow, withBodyPair: boolean): Struck {
  const { gear, injury, bodyParts } = battle.settings
  const target = fighterIn(battle, blow.hit.on)
  const { armour: guardArmour, bodyArmour = guardArmour } = target.sheet
  // G20: armour comes off each hit once.
  const armour = withBodyPair ? bodyArmour : guardArmour
  const through = Math.max(0, blow.damage.total - armour)
  // G21: an ordinary hit wears Guard first. A perfect one goes straight to the body.
  const guard = blow.hit.perfect ? 0 : Math.min(through, target.guard)
  // G22: the overflow meets only what the body's armour has beyond that.
  const stopped = gear === 'double' ? Math.min(through - guard, Math.max(0, bodyArmour - armour)) : 0
  const bodyPoints = Math.min(through - guard - stopped, target.bodyPoints - LOWEST_BODY_POINTS)
  const injured = bodyPoints > 0 || (guard > 0 && injury === 'any')
  const { hit, dice, damage } = blow
  const struck: Struck = { type: 'struck', hit, dice, damage, armour, guard, bodyPoints, injured }
  const met = stopped > 0 ? { ...struck, bodyArmour: stopped } : struck
  return bodyPoints > 0 && bodyParts === 'on' ? { ...met, unplaced: true } : met
}

export function fallsBetween(before: Battle, after: Battle): GardEvent[] {
  return Object.values(after.fighters)
    .filter(
      (fighter) => fighter !== before.fighters[fighter.id] && isOut(fighter) && !isOut(fighterIn(before, fighter.id)),
    )
    .map(({ id }) => ({ type: 'fell', fighter: id }))
}
