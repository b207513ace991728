import type { FighterId } from '@holmgang/rules'
import type { MeleeTold } from '@holmgang/rules/melee/events'
import { distanceOf } from '@holmgang/rules/veus/pairs'
import { dieOfTrial } from '@holmgang/rules/veus/telling/blows'
import type { Told } from '@holmgang/rules/veus/told'
import type { FrayView } from '@holmgang/rules/veus/view'
import type { Stroke } from '../../melee/parts'

const GAPS = { long: 220, short: 116 }

export function gapOf(scene: FrayView, one: FighterId, other: FighterId): number {
  return GAPS[distanceOf(scene, [one, other])]
}

export function strokesIn(event: Told | MeleeTold): Stroke[] {
  if (!('by' in event)) return []
  const { by, on } = event
  switch (event.type) {
    case 'attacked':
      return [{ by, on, result: event.trial.passed ? 'raised' : 'missed', dice: dieOfTrial(event.trial) }]
    case 'defended': {
      const dice = [{ fighter: by, face: event.against, failed: false }, ...dieOfTrial(event.trial)]
      return [{ by, on, result: event.trial.passed ? 'parried' : 'raised', dice }]
    }
    case 'damaged':
      return [{ by, on, result: 'hit', damage: event.points }]
    default:
      return []
  }
}
