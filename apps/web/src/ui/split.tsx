import { SIDES, type Side } from '@holmgang/rules/engine'
import type { CSSProperties } from 'react'
import { percentOf } from '../words/formats'
import './split.css'

interface SplitProps {
  title: string
  names: Readonly<Record<Side, string>>
  /** The heroes' part, from 0 to 1. Until it is known, the bar only keeps its place. */
  share: number | undefined
}

/** One bar that the two sides divide between them. */
export function Split({ title, names, share }: SplitProps) {
  const heroes = Math.round((share ?? 0.5) * 100) / 100
  return (
    <figure
      className="split"
      style={{ '--share': heroes, visibility: share === undefined ? 'hidden' : undefined } as CSSProperties}
    >
      <figcaption className="caption">{title}</figcaption>
      {SIDES.map((side) => (
        <b key={side} data-side={side}>
          <span className="unseen">{names[side]} </span>
          {percentOf(side === 'heroes' ? heroes : 1 - heroes)}
        </b>
      ))}
    </figure>
  )
}
