import type { Condition } from '@holmgang/protocol'
import type { Outfit, Status } from '@holmgang/rules'
import { Suspense, useMemo } from 'react'
import { useScreens } from '../contract/screens'
import { Portrait } from '../figures/portrait'
import { Meter } from '../ui/fighter/meter'
import { fateText } from '../ui/fighter/standing'
import { t } from './words'
import './fighter-card.css'

interface FighterCardProps {
  condition: Condition
  outfit: Outfit
  status?: Status
}

/** One fighter between fights: their health, the system's own line on their gear, wounds and uses, and the rest that they need. */
export function FighterCard({ condition: { sheet, health, rest }, outfit, status = 'standing' }: FighterCardProps) {
  const { SheetSummary } = useScreens()
  const { name, side } = sheet
  const wearer = useMemo(() => ({ name, outfit }), [name, outfit])
  return (
    <section className="fighter-card" data-side={side} aria-label={name}>
      <Portrait fighter={wearer} of="head" />
      <p className="fighter-card-name">
        <span className="name">{name}</span> {status !== 'standing' && <span className="mark">{fateText(status)}</span>}
      </p>
      <div className="fighter-card-health">{health && <Meter label={t('health')} tone="body" {...health} />}</div>
      <small>
        <Suspense>
          <SheetSummary sheet={sheet} />
        </Suspense>
      </small>
      {rest && <small className="muted">{t('rest', { count: rest })}</small>}
    </section>
  )
}
