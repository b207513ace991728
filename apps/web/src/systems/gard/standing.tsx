import { weaponWord } from '@holmgang/rules/gard/telling/voice'
import type { ReactNode } from 'react'
import { Meter } from '../../ui/meter'
import type { Duellist } from './scene'
import { t } from './words'
import './standing.css'

/** A veiled fighter's body, by the fifths that are left. */
const CONDITIONS = [undefined, 'failing', 'badlyHurt', 'hurt', 'scratched'] as const

export interface StandingProps {
  fighter: Duellist
  leads?: boolean
  /** Said in place of the weapon. */
  note?: string | undefined
  /** Stands in for the name, such as a button. */
  title?: ReactNode
  /** Stands in for a number, such as a field to edit it in. */
  edit?(track: 'guard' | 'bodyPoints'): ReactNode
}

/** A fighter's name and bars. */
export function Standing({ fighter, leads, note, title, edit }: StandingProps) {
  const { name, side, status, weapon, guard, bodyPoints, known } = fighter
  const condition = !known && CONDITIONS[bodyPoints.now]
  const notes = [
    note,
    leads && t('standing.leads'),
    condition && t(`standing.${condition}`),
    note === undefined && weaponWord(t, weapon.name),
    known?.modifiers?.length && t('standing.modified'),
  ]
  return (
    <section className="standing" data-side={side} aria-label={name}>
      <header>
        {title ?? <span className="name">{name}</span>}
        <span className="standing-notes">
          {status === 'standing' ? notes.filter(Boolean).join(' · ') : t(`standing.${status}`)}
        </span>
      </header>
      <Meter label={t('track.guard')} tone="guard" rough={!known} {...guard}>
        {edit?.('guard')}
      </Meter>
      <Meter label={t('track.bodyPoints')} tone="body" rough={!known} {...bodyPoints}>
        {edit?.('bodyPoints')}
      </Meter>
    </section>
  )
}
