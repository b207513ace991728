import type { Battle, Pair, SubFight } from '../battle/battle'

/** One pair's share of a round: what the rules for movement, the lead and the exchange look at. */
export interface Matchup {
  readonly battle: Battle
  readonly subFight: SubFight
  readonly pair: Pair
}

export function keyOf({ subFight, pair }: Matchup): string {
  return `${subFight.id}/${subFight.round}/${pair.between[0]}-${pair.between[1]}/${pair.phase.at}`
}
