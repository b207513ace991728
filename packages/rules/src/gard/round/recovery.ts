import {
  type Battle,
  fighterIn,
  fightersOf,
  fightingPairs,
  freeFighters,
  hasDistance,
  isAnyone,
  type Pair,
  pairsOf,
  type SubFight,
} from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { type Fighter, missing } from '../battle/fighter'

const hasRest = ({ phase }: Pair) => phase.at === 'done' && phase.resting.length > 0
const hasArrived = ({ arrived }: Pair) => arrived

/** G23: resting gives back 1 Guard, up to the maximum. G25: a fighter rests only by resting in every pair. */
export function rests(battle: Battle, subFight: SubFight): GardEvent[] {
  const pairs = fightingPairs(battle, subFight)
  if (!pairs.some(hasRest)) return []
  return fightersOf(pairs)
    .filter((id) => pairsOf(pairs, id).every(({ phase }) => phase.at === 'done' && phase.resting.includes(id)))
    .map((id) => ({ type: 'rested', fighter: id, guard: Math.min(1, missing(fighterIn(battle, id), 'guard')) }))
}

/** G24: coming out to Free refills Guard, when all the footwork leaves the fighter at Free from every opponent. */
export function refillsOnArrival(battle: Battle, subFight: SubFight): GardEvent[] {
  if (!subFight.pairs.some(hasArrived)) return []
  const pairs = fightingPairs(battle, subFight)
  const arrivals = pairs.filter(hasArrived)
  if (arrivals.length === 0 || pairs.some(({ phase }) => phase.at === 'movement')) return []
  // G33: nobody is ever clear of a huge beast.
  const refills = fightersOf(arrivals)
    .filter((id) => pairsOf(pairs, id).every((pair) => pair.distance === 'free' && hasDistance(battle, pair)))
    .map((id): GardEvent => ({ type: 'refilled', fighter: id, guard: missing(fighterIn(battle, id), 'guard') }))
  return [...refills, { type: 'footworkDone', subFight: subFight.id }]
}

/** G24: so does a round spent with no opponent. `round` is the first that the fighter has not yet sat out. */
export function refillBefore(battle: Battle, fighter: Fighter, round: number): GardEvent[] {
  // G38: in the ring, Guard comes back only by resting.
  if (!hasSatOut(fighter, round) || battle.settings.ring === 'on') return []
  return [{ type: 'refilled', fighter: fighter.id, guard: missing(fighter, 'guard'), idle: true }]
}

export function refillsOfTheFree(battle: Battle, earliestRound: number): GardEvent[] {
  // Most who fought have fought on, and it is quicker to see that than to find who is free.
  if (!isAnyone(battle, (fighter) => hasSatOut(fighter, earliestRound))) return []
  return freeFighters(battle).flatMap((fighter) => refillBefore(battle, fighter, earliestRound))
}

function hasSatOut({ lastFought }: Fighter, round: number): boolean {
  return lastFought !== undefined && round > lastFought + 1
}
