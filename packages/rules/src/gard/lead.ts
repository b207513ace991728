import { asking, atOnce, type Decision } from '../engine/decision'
import type { FighterId } from '../engine/side'
import { both, namedWeapon } from './battle'
import { type Bout, keyOf } from './bout'
import type { Claim, GardEvent } from './events'
import { leadBetween, type Stance, stanceAt } from './ladder'
import { askSkillRoll, winnerOf } from './rolls'

export function stanceOf({ battle, pair }: Bout, id: FighterId): Stance {
  return stanceAt(pair.distance, namedWeapon(battle, pair, id).length)
}

/** G14–G16: who attacks. */
export function lead(bout: Bout): Decision<GardEvent> {
  const { between, heldLead, weapons } = bout.pair
  const led = (claim: Claim): GardEvent => ({ type: 'led', pair: between, ...claim })
  const stances = both(between, (id) => stanceOf(bout, id))
  const cell = leadBetween(...stances)

  if (cell === 'nobody') return atOnce(led({ how: 'nobody' }))
  if (cell !== 'roll') return atOnce(led({ how: 'reach', lead: between[cell], stances, weapons }))
  if (heldLead) return atOnce(led({ how: 'held', lead: heldLead }))

  const asks = both(between, (id) => askSkillRoll(bout, id, 'lead', 'combatExperience'))
  return asking(keyOf(bout), asks, (rolls) => {
    const winner = winnerOf(rolls)
    return [led({ how: 'rolled', rolls, ...(winner && { lead: winner }) })]
  })
}
