import type { CSSProperties } from 'react'
import { Figure } from '../figures/figure'
import { restingPose } from '../figures/gestures'
import type { DuellistCard } from '../systems/contract'

const FRAMES = { whole: '-75 -235 210 245', head: '-34 -182 84 84' }

export const colouredBy = ({ colour }: DuellistCard) => ({ '--tone': colour }) as CSSProperties

export function Portrait({ duellist, of }: { duellist: DuellistCard; of: keyof typeof FRAMES }) {
  const { kit } = duellist
  return (
    <svg className="portrait" data-of={of} viewBox={FRAMES[of]} style={colouredBy(duellist)} aria-hidden="true">
      <Figure side="heroes" facing={1} kit={kit} pose={restingPose(kit, 'ready', 0)} />
    </svg>
  )
}
