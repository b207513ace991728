import { gather } from '../../engine/data/gather'
import { atOnce, type Decision } from '../../engine/prompts/decision'
import { added, type Battle, fightingPairs, liveSubFights, type SubFight } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { dueJoin } from '../battle/joining'
import { betweenBouts } from '../battle/match'
import { nerves } from '../battle/morale'
import { resolve } from './abilities'
import { cards } from './cards'
import { damage } from './damage'
import { action, blows, reaction } from './exchange'
import { lead } from './lead'
import { location } from './location'
import type { Matchup } from './matchup'
import { movement } from './movement'
import { refillsOfTheFree, refillsOnArrival, rests } from './recovery'
import { aim, isDue, shoot, type ThirdMan, thirdMen } from './third-man'

export function pending(battle: Battle): Decision<GardEvent>[] {
  const ofTheMatch = betweenBouts(battle)
  if (ofTheMatch) return ofTheMatch

  // G27: pairings are settled first.
  const joined = dueJoin(battle)
  if (joined) return [atOnce(...joined)]

  const shaken = nerves(battle)
  const rounds = nextInRounds(battle)
  return shaken.length > 0 ? [...shaken, ...rounds] : rounds
}

function nextInRounds(battle: Battle): Decision<GardEvent>[] {
  const live = liveSubFights(battle)
  if (live.length === 0) return []
  const earliest = live.reduce(earlier, Infinity)
  const refills = refillsOfTheFree(battle, earliest)
  if (refills.length > 0) return [atOnce(...refills)]

  const shooters = thirdMen(battle)
  if (live.length === 1) return nextInSubFight(battle, live[0] as SubFight, shooters, earliest)
  return gather(live, (subFight) => nextInSubFight(battle, subFight, shooters, earliest))
}

const earlier = (least: number, { round }: SubFight) => Math.min(least, round)

function nextInSubFight(battle: Battle, subFight: SubFight, shooters: readonly ThirdMan[], earliest: number) {
  const aims = shooters.length > 0 ? aimsInto(battle, subFight, shooters) : []
  if (subFight.stage !== 'cards') return nextInRound(battle, subFight, aims)
  // G28: together, every sub-fight plays a round before any plays the next.
  const early = battle.settings.time === 'together' && subFight.round > earliest
  const openings = [opening(cards(battle, subFight), early)]
  for (const aimed of aims) openings.push(opening(aimed, early))
  return openings
}

function opening({ key, questions, decide }: Decision<GardEvent>, early: boolean): Decision<GardEvent> {
  return { key, questions, decide, opens: true, early }
}

function aimsInto(battle: Battle, subFight: SubFight, shooters: readonly ThirdMan[]): Decision<GardEvent>[] {
  return shooters.flatMap((shooter) => (shooter.subFight === subFight && isDue(shooter) && aim(battle, shooter)) || [])
}

/** After the cards: the abilities; each pair's movement, lead and exchange, and the shots; then rest; then damage. */
function nextInRound(battle: Battle, subFight: SubFight, aims: readonly Decision<GardEvent>[]): Decision<GardEvent>[] {
  const use = subFight.uses?.[0]
  if (use) return [resolve(battle, subFight, use), ...aims]

  const refills = refillsOnArrival(battle, subFight)
  if (refills.length > 0) return [atOnce(...refills)]

  let attacks: Decision<GardEvent>[] | undefined
  for (const pair of fightingPairs(battle, subFight)) attacks = added(attacks, nextInPair({ battle, subFight, pair }))
  for (const aimed of aims) attacks = added(attacks, aimed)
  for (const shot of subFight.shots) attacks = added(attacks, shoot(battle, subFight, shot))
  if (attacks) return attacks

  // G23 and G18: rest comes before the damage, which waits until every attack is rolled.
  const resting = subFight.stage === 'damage' ? [] : rests(battle, subFight)
  if (resting.length > 0) return [atOnce(...resting)]
  if (subFight.wounds.length > 0) return [location(battle, subFight)]
  if (subFight.hits.length > 0) return [damage(battle, subFight)]
  return [atOnce({ type: 'roundEnded', subFight: subFight.id })]
}

function nextInPair(matchup: Matchup): Decision<GardEvent> | undefined {
  const { phase } = matchup.pair
  switch (phase.at) {
    case 'movement':
      return movement(matchup, phase.cards)
    case 'lead':
      return lead(matchup)
    case 'action':
      return action(matchup, phase.lead)
    case 'reaction':
      return reaction(matchup, phase)
    case 'blows':
      return blows(matchup, phase)
    case 'cards':
    case 'done':
      return undefined
  }
}
