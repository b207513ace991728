import { asking, atOnce, type Decision } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { both, fighterIn, hasDistance, namedWeapon } from './battle'
import type { Claim, GardEvent } from './events'
import { leadBetween, type Stance, stanceAt } from './ladder'
import { keyOf, type Matchup } from './matchup'
import { winnerOf } from './rolls'
import { askExperience } from './trials'

export function stanceOf({ battle, pair }: Matchup, id: FighterId): Stance {
  // G33: against a huge beast both count as optimal.
  if (!hasDistance(battle, pair)) return 'optimal'
  return stanceAt(pair.distance, namedWeapon(battle, pair, id).length, fighterIn(battle, id).sheet.size)
}

/** G14–G16: who attacks. */
export function lead(matchup: Matchup): Decision<GardEvent> {
  const { between, heldLead } = matchup.pair
  const weapons = both(between, (id) => namedWeapon(matchup.battle, matchup.pair, id).name)
  const led = (claim: Claim): GardEvent => ({ type: 'led', pair: between, ...claim })
  const stances = both(between, (id) => stanceOf(matchup, id))
  const cell = leadBetween(...stances)

  if (cell === 'nobody') return atOnce(led({ how: 'nobody' }))
  if (cell !== 'roll') return atOnce(led({ how: 'reach', lead: between[cell], stances, weapons }))
  if (heldLead) return atOnce(led({ how: 'held', lead: heldLead }))

  const asks = both(between, (id) => askExperience(matchup, id, 'lead'))
  return asking(keyOf(matchup), asks, (rolls) => {
    const winner = winnerOf(rolls)
    return [led({ how: 'rolled', rolls, ...(winner && { lead: winner }) })]
  })
}
