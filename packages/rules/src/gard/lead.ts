import { asking, atOnce, type Decision } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { both, fighterIn, hasDistance, namedWeapon } from './battle'
import { type Bout, keyOf } from './bout'
import type { Claim, GardEvent } from './events'
import { leadBetween, type Stance, stanceAt } from './ladder'
import { winnerOf } from './rolls'
import { askExperience } from './trials'

export function stanceOf({ battle, pair }: Bout, id: FighterId): Stance {
  // G33: against a huge beast both count as optimal.
  if (!hasDistance(battle, pair)) return 'optimal'
  return stanceAt(pair.distance, namedWeapon(battle, pair, id).length, fighterIn(battle, id).sheet.size)
}

/** G14–G16: who attacks. */
export function lead(bout: Bout): Decision<GardEvent> {
  const { between, heldLead } = bout.pair
  const weapons = both(between, (id) => namedWeapon(bout.battle, bout.pair, id).name)
  const led = (claim: Claim): GardEvent => ({ type: 'led', pair: between, ...claim })
  const stances = both(between, (id) => stanceOf(bout, id))
  const cell = leadBetween(...stances)

  if (cell === 'nobody') return atOnce(led({ how: 'nobody' }))
  if (cell !== 'roll') return atOnce(led({ how: 'reach', lead: between[cell], stances, weapons }))
  if (heldLead) return atOnce(led({ how: 'held', lead: heldLead }))

  const asks = both(between, (id) => askExperience(bout, id, 'lead'))
  return asking(keyOf(bout), asks, (rolls) => {
    const winner = winnerOf(rolls)
    return [led({ how: 'rolled', rolls, ...(winner && { lead: winner }) })]
  })
}
