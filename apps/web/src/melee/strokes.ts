import type { Passage } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Act } from '../figures/actor'
import type { Gesture } from '../figures/gestures'
import { useStagedPassages } from '../stage/passages'
import type { MeleeParts, MeleeScreenTypes, Stroke } from './parts'

/** A passage with something for the stage in it. */
export interface Bout {
  readonly number: number
  readonly strokes: readonly Stroke[]
}

function boutOf(parts: MeleeParts, { number, events }: Passage): Bout {
  return { number, strokes: (events as MeleeScreenTypes['event'][]).flatMap(parts.strokesIn) }
}

/** The latest that has not been undone. */
export function useLatestBout(parts: MeleeParts): Bout | undefined {
  const latest = useStagedPassages().findLast((passage) => boutOf(parts, passage).strokes.length > 0)
  return latest && boutOf(parts, latest)
}

export function cueOf({ number, strokes }: Bout, fighter: FighterId): Act | undefined {
  const gestures = strokes.flatMap(({ by, on, result }): Gesture[] => {
    if (result === 'raised') return []
    if (by === fighter) return ['lunge']
    if (on !== fighter) return []
    return [result === 'hit' ? 'stagger' : result === 'parried' ? 'parry' : 'step']
  })
  const gesture = gestures.at(-1)
  return gesture && { key: String(number), gesture, ms: 700 }
}

export function damageTo(fighter: FighterId, { strokes }: Bout): number {
  return strokes.reduce((sum, { on, damage = 0 }) => (on === fighter ? sum + damage : sum), 0)
}
