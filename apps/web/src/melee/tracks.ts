import { rule } from '../table/rule'
import type { Facing, MeleeScreenTypes, PartProps } from './parts'

/** What a field needs for the GM to edit each of a fighter's tracks in. */
export function trackFields<T extends MeleeScreenTypes>({ parts, fight, fighter }: PartProps<T> & { fighter: Facing }) {
  return Object.entries(fighter.bars).map(([track, { now, full, least = 0 }]) => ({
    label: parts.words.t(`track.${track}`),
    value: now,
    range: [least, full] as const,
    onChange: (to: number) => rule(fight, { type: 'adjust', fighter: fighter.id, track, to }),
  }))
}
