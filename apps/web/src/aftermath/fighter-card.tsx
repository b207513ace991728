import type { Condition } from '@holmgang/protocol'
import type { Outfit, Status, Usable } from '@holmgang/rules'
import { Suspense, useMemo } from 'react'
import { useScreens } from '../contract/screens'
import { Portrait } from '../figures/portrait'
import { Meter } from '../ui/fighter/meter'
import { fateText } from '../ui/fighter/standing'
import { t } from './words'
import './fighter-card.css'

export function useUsesText(): (usable: Usable) => string {
  const { gearTitle = String } = useScreens()
  return ({ name, uses }) => (uses ? t('left', { name: gearTitle(name), ...uses }) : gearTitle(name))
}

interface FighterCardProps {
  condition: Condition
  outfit: Outfit
  status?: Status
}

/** One fighter between fights: their wounds, how long those take, and the uses that they have left. */
export function FighterCard({
  condition: { sheet, health, rest, uses },
  outfit,
  status = 'standing',
}: FighterCardProps) {
  const { SheetSummary } = useScreens()
  const usesText = useUsesText()
  const { name, side } = sheet
  const wearer = useMemo(() => ({ name, outfit }), [name, outfit])
  return (
    <section className="fighter-card" data-side={side} aria-label={name}>
      <Portrait fighter={wearer} of="head" />
      <p className="fighter-card-name">
        <span className="name">{name}</span> {status !== 'standing' && <span className="mark">{fateText(status)}</span>}
      </p>
      <div className="fighter-card-health">{health && <Meter label={t('health')} tone="body" {...health} />}</div>
      <small className="muted">
        <Suspense>
          <SheetSummary sheet={sheet} />
        </Suspense>
      </small>
      {uses.map((usable) => usable.uses && <small key={usable.name}>{usesText(usable)}</small>)}
      {rest && <small>{t('rest', { count: rest })}</small>}
    </section>
  )
}
