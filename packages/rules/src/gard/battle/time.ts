import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn, fightersOf, isLive, liveSubFights } from './battle'
import type { GardEvent } from './events'

/** The round of the sub-fight that is furthest behind. With none going, time stands still. */
function earliestRound(battle: Battle): number | undefined {
  const rounds = Object.values(battle.subFights).flatMap((subFight) => (isLive(battle, subFight) ? subFight.round : []))
  return rounds.length > 0 ? Math.min(...rounds) : undefined
}

/** G28, G29: the first round that these fighters can play, in a sub-fight of their own. */
export function firstRoundFor(battle: Battle, fighters: readonly FighterId[]): number {
  const own = Math.max(...fighters.map((id) => fighterIn(battle, id).clock)) + 1
  return battle.settings.time === 'together' ? Math.max(own, earliestRound(battle) ?? 1) : own
}

/** The last round that has passed for one who arrives now. */
export function clockOnArrival(battle: Battle): number {
  const earliest = earliestRound(battle)
  return earliest ? earliest - 1 : Math.max(0, ...Object.values(battle.fighters).map(({ clock }) => clock))
}

export function roundsOfBout({ fighters }: Battle): number {
  return Math.max(...Object.values(fighters).map(({ clock }) => clock))
}

/** G41: each bout counts its rounds from 1, so a match has lasted as long as all of them. */
export function roundsFought(battle: Battle): number {
  const { bout = 1, finished = [] } = battle.match ?? {}
  return finished.slice(0, bout - 1).reduce((sum, { rounds }) => sum + rounds, roundsOfBout(battle))
}

/** G29: played rounds stand, so a sub-fight that wakes again goes on from the present. */
export function resumed(before: Battle, after: Battle): GardEvent[] {
  return liveSubFights(after).flatMap(({ id, round, pairs }) => {
    const was = before.subFights[id]
    if (!was || isLive(before, was)) return []
    const now = firstRoundFor(before, fightersOf(pairs))
    return now > round ? [{ type: 'resumed', subFight: id, round: now }] : []
  })
}
