import { asking, atOnce, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { both, fighterIn, hasDistance, namedWeapon } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { isSurprised } from '../battle/place'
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
  const { between: pair, heldLead } = matchup.pair
  const stances = both(pair, (id) => stanceOf(matchup, id))
  // G48: one who is surprised cannot lead.
  const surprised = pair.findIndex((id) => isSurprised(matchup.battle, matchup.subFight, id))
  if (surprised >= 0) {
    const lead = pair.find((_, at) => at !== surprised && stances[at] !== 'tooFar')
    return atOnce({ type: 'led', pair, how: 'surprise', ...(lead && { lead }) })
  }
  const cell = leadBetween(stances[0], stances[1])

  if (cell === 'nobody') return atOnce({ type: 'led', pair, how: 'nobody' })
  if (cell !== 'roll') {
    const weapons = both(pair, (id) => namedWeapon(matchup.battle, matchup.pair, id).name)
    return atOnce({ type: 'led', pair, how: 'reach', lead: pair[cell], stances, weapons })
  }
  if (heldLead) return atOnce({ type: 'led', pair, how: 'held', lead: heldLead })

  const asks = both(pair, (id) => askExperience(matchup, id, 'lead'))
  return asking(keyOf(matchup), asks, (rolls) => {
    const lead = winnerOf(rolls)
    return [lead ? { type: 'led', pair, how: 'rolled', rolls, lead } : { type: 'led', pair, how: 'rolled', rolls }]
  })
}
