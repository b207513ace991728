import type { Track } from '@holmgang/rules/gard/events'
import { weaponWord } from '@holmgang/rules/gard/telling/voice'
import type { ReactNode } from 'react'
import { Meter } from '../../ui/meter'
import type { Duellist } from './scene'
import { t } from './words'
import './standing.css'

interface StandingProps {
  fighter: Duellist
  leads: boolean
  isYou?: boolean
  /** Puts something else in place of a number, such as a field to edit it in. */
  edit?(track: Track): ReactNode
}

/** A fighter's name and bars. */
export function Standing({ fighter, leads, isYou, edit }: StandingProps) {
  const { name, side, status, weapon, guard, bodyPoints } = fighter
  const notes = [isYou ? t('standing.you') : weaponWord(t, weapon.name), leads && t('standing.leads')]
  return (
    <section className="standing" data-side={side} aria-label={name}>
      <header>
        <span className="name">{name}</span>
        <span className="standing-notes">
          {status === 'standing' ? notes.filter(Boolean).join(' · ') : t(`standing.${status}`)}
        </span>
      </header>
      <Meter label={t('track.guard')} tone="guard" {...guard}>
        {edit?.('guard')}
      </Meter>
      <Meter label={t('track.bodyPoints')} tone="body" {...bodyPoints}>
        {edit?.('bodyPoints')}
      </Meter>
    </section>
  )
}
