import type { FighterId } from '../engine/side'
import { type Battle, fighterIn, fightersOf, fightingPairs, pairsOf, type SubFight } from './battle'
import type { Bout } from './bout'
import type { GardEvent } from './events'
import { fullGuard } from './fighter'
import type { Rung } from './ladder'

function guardMissing(battle: Battle, id: FighterId): number {
  const { sheet, guard } = fighterIn(battle, id)
  return fullGuard(sheet) - guard
}

/** G23: resting gives back 1 Guard, up to the maximum. A fighter rests only by resting in every pair. */
export function rests(battle: Battle, subFight: SubFight): GardEvent[] {
  const pairs = fightingPairs(battle, subFight)
  return fightersOf(pairs)
    .filter((id) => pairsOf(pairs, id).every(({ phase }) => phase.at === 'done' && phase.resting.includes(id)))
    .map((id) => ({ type: 'rested', fighter: id, guard: Math.min(1, guardMissing(battle, id)) }))
}

/** G24: coming out to Free refills Guard, when it leaves the fighter at Free from every opponent. */
export function refillsOnArrival({ battle, subFight, pair }: Bout, to: Rung): GardEvent[] {
  if (to !== 'free' || pair.distance === 'free') return []
  const others = fightingPairs(battle, subFight).filter((other) => other !== pair)
  return pair.between
    .filter((id) => pairsOf(others, id).every(({ distance }) => distance === 'free'))
    .map((id) => ({ type: 'refilled', fighter: id, guard: guardMissing(battle, id) }))
}
