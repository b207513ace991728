import { ok, refuse } from '../../engine/data/result'
import type { FighterId } from '../../engine/side'
import { applyAll } from '../apply/apply'
import {
  allPairs,
  type Battle,
  type Between,
  fighterIn,
  fightersOf,
  fightingPairs,
  isBetween,
  isLive,
  ladderOf,
  openLadderOf,
  type Pair,
  pairsOf,
  subFightWith,
} from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { callOff, takeOn, unpair } from '../battle/joining'
import { pairAll } from '../battle/pairing'
import { resumed } from '../battle/time'
import { broughtIn, type Rung } from '../round/ladder'
import { thirdMen } from '../round/third-man'
import { adjust, declare, disarm, harm, hiddenAttack, modify, type Ruled, rally, revise, unmodify } from './overrides'
import type { Ruling, RulingOf } from './ruling'

const NO_PAIR = refuse('bad-ruling', 'those two are not a pair')

export function rule(battle: Battle, ruling: Ruling): Ruled {
  const stranger = fightersNamedIn(ruling).find((id) => !battle.fighters[id])
  if (stranger) return refuse('no-such-fighter', `${stranger} is not in this fight`)
  const ruled = eventsOf(battle, ruling)
  if (!ruled.ok) return ruled
  const after = applyAll(battle, ruled.value)
  return ok([...ruled.value, ...ontoLadders(after), ...resumed(battle, after)])
}

/** G31, G36: a third man changes sub-fights, and a leader rallies an ally, on their own word. */
export function makerOf(ruling: Ruling): FighterId | undefined {
  return ruling.type === 'rally' || (ruling.type === 'post' && !ruling.distance) ? ruling.fighter : undefined
}

function fightersNamedIn(ruling: Ruling): FighterId[] {
  const { fighter, opponent, ally, near } = ruling as Partial<
    Record<'fighter' | 'opponent' | 'ally' | 'near', FighterId>
  >
  return [fighter, opponent, ally, near].filter((id) => id !== undefined)
}

function eventsOf(battle: Battle, ruling: Ruling): Ruled {
  switch (ruling.type) {
    case 'adjust':
      return adjust(battle, ruling)
    case 'harm':
      return harm(battle, ruling)
    case 'revise':
      return revise(battle, ruling)
    case 'declare':
      return ok(declare(battle, ruling))
    case 'disarm':
      return disarm(battle, ruling)
    case 'modify':
      return modify(battle, ruling)
    case 'unmodify':
      return unmodify(battle, ruling)
    case 'hiddenAttack':
      return hiddenAttack(battle, ruling)
    case 'rally':
      return rally(battle, ruling)
    case 'place':
      return place(battle, ruling)
    case 'lead':
      return giveLead(battle, ruling)
    case 'join':
      return takeOn(battle, ruling.fighter, ruling.opponent, ruling.distance)
    case 'free':
      return ok([...callOff(battle, ruling.fighter), ...unpair(battle, pairsOf(allPairs(battle), ruling.fighter))])
    case 'pairAll':
      return ok(pairAll(battle))
    case 'post':
      return post(battle, ruling)
    case 'ground':
      return ok([{ type: 'grounded', fighter: ruling.fighter, ground: ruling.ground }])
    case 'concede':
      return ok(fighterIn(battle, ruling.fighter).conceded ? [] : [{ type: 'conceded', fighter: ruling.fighter }])
    case 'settle':
      return ok([{ type: 'settled', settings: ruling.settings }])
  }
}

function pairBetween(battle: Battle, between: Between) {
  return allPairs(battle).find((pair) => isBetween(pair, between))
}

function place(battle: Battle, { pair: between, distance }: RulingOf<'place'>): Ruled {
  const pair = pairBetween(battle, between)
  if (!pair) return NO_PAIR
  if (!openLadderOf(battle, pair).includes(distance))
    return refuse('bad-ruling', `that pair has no distance "${distance}"`)
  return ok(placed(battle, pair, distance))
}

function placed(battle: Battle, pair: Pair, wanted: Rung): GardEvent[] {
  const to = broughtIn(wanted, ladderOf(battle, pair))
  return to === pair.distance ? [] : [{ type: 'placed', pair: pair.between, from: pair.distance, to }]
}

/** G32, G38: another sheet, or a ring, can take away the rung that a pair stands on. */
function ontoLadders(battle: Battle): GardEvent[] {
  return allPairs(battle).flatMap((pair) => placed(battle, pair, pair.distance))
}

function giveLead(battle: Battle, { pair: between, fighter }: RulingOf<'lead'>): Ruled {
  const pair = pairBetween(battle, between)
  if (!pair || (fighter && !between.includes(fighter))) return NO_PAIR
  return ok([{ type: 'led', how: 'given', pair: pair.between, ...(fighter && { lead: fighter }) }])
}

function post(battle: Battle, { fighter: id, near, distance }: RulingOf<'post'>): Ruled {
  const man = thirdMen(battle).find(({ fighter }) => fighter.id === id)
  if (!man) return refuse('bad-ruling', `${fighterIn(battle, id).sheet.name} is not a third man`)
  const subFight = near ? subFightWith(battle, near) : man.subFight
  if (!subFight || !isLive(battle, subFight)) return refuse('bad-ruling', 'there is no sub-fight there')
  const moved = { subFight: subFight.id, distance: distance ?? man.fighter.post?.distance }
  return ok([{ type: 'posted', fighter: id, post: moved, near: fightersOf(fightingPairs(battle, subFight)) }])
}
