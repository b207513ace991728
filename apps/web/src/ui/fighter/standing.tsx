import type { Side, Status } from '@holmgang/rules'
import type { Gauge } from '@holmgang/rules/engine'
import type { ReactNode } from 'react'
import { t } from '../../words'
import './standing.css'

/** A veiled fighter's body, by the fifths that are left. */
const CONDITIONS = [undefined, 'failing', 'badlyHurt', 'hurt', 'scratched'] as const

export function conditionBy(fifths: Gauge | undefined): string | undefined {
  const condition = fifths && CONDITIONS[fifths.now]
  return condition && t(`standing.${condition}`)
}

export function fateText(status: Status): string | undefined {
  return status === 'standing' ? undefined : t(`standing.${status}`)
}

interface NameplateProps {
  fighter: { readonly name: string; readonly side: Side }
  notes: readonly unknown[]
  /** Stands in for the name, such as a button. */
  title?: ReactNode
  /** Stands beside the name. */
  badge?: ReactNode
  /** Meters. */
  children: ReactNode
}

/** A fighter's name, a few words on how they stand, and their bars. */
export function Nameplate({ fighter: { name, side }, notes, title, badge, children }: NameplateProps) {
  const text = notes.filter(Boolean).join(' · ')
  return (
    <section className="standing" data-side={side} aria-label={name}>
      <header>
        {title ?? <span className="name">{name}</span>}
        {badge}
        <span className="standing-notes" title={text}>
          {text}
        </span>
      </header>
      {children}
    </section>
  )
}
