import { SIDES } from '../../engine/side'
import { applyAll } from '../apply/apply'
import { isRanged } from '../sheet/weapon'
import { type Battle, fighterIn, fightersOf, fightingPairs, freeFighters, liveSubFights, opponentsOf } from './battle'
import type { GardEvent } from './events'
import { type Fighter, weaponsOf } from './fighter'
import { comingFor, takeOn } from './joining'

/** Finds every free fighter an opponent, as evenly as can be. Archers stay third men if there is a fight to shoot into. */
export function pairAll(start: Battle): GardEvent[] {
  const events: GardEvent[] = []
  let battle = start
  for (let next = nextPairing(battle); next; next = nextPairing(battle)) {
    events.push(...next)
    battle = applyAll(battle, next)
  }
  return events
}

function nextPairing(battle: Battle): GardEvent[] | undefined {
  const isArcher = (fighter: Fighter) => Number(isRanged(weaponsOf(fighter)[0]))
  const engaged = liveSubFights(battle).flatMap((subFight) => fightersOf(fightingPairs(battle, subFight)))
  const free = freeFighters(battle)
    .filter((fighter) => !fighter.joining && !(isArcher(fighter) && engaged.length > 0))
    .sort((one, other) => isArcher(one) - isArcher(other))

  const [hero, enemy] = SIDES.map((side) => free.find(({ sheet }) => sheet.side === side))
  const wishes = hero && enemy ? [[hero.id, enemy.id] as const] : wishesOf(battle, free, engaged)
  for (const [id, opponent] of wishes) {
    const taken = takeOn(battle, id, opponent)
    if (taken.ok) return taken.value
  }
  return undefined
}

/** Those left over go first to relieve an outnumbered friend, and then to the least beset opponent. */
function wishesOf(battle: Battle, free: readonly Fighter[], engaged: readonly string[]) {
  const side = free[0]?.sheet.side
  const crowding = (id: string) => {
    const [firstMan, ...others] = opponentsOf(battle, id)
    return 1 + others.length + comingFor(battle, id) - (firstMan ? opponentsOf(battle, firstMan).length - 1 : 0)
  }
  const targets = engaged
    .filter((id) => side && fighterIn(battle, id).sheet.side !== side)
    .map((id) => ({ id, crowding: crowding(id) }))
    .sort((one, other) => one.crowding - other.crowding)
  return free.flatMap((fighter) => targets.map((target) => [fighter.id, target.id] as const))
}
