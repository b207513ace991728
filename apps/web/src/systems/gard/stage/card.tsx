import type { Card } from '@holmgang/rules/gard/choices'
import { ChevronsLeft, ChevronsRight, Shield } from 'lucide-react'
import { t } from '../words'
import './card.css'

const ICONS = { retreat: ChevronsLeft, hold: Shield, advance: ChevronsRight }

export function CardFace({ card }: { card: Card }) {
  const Icon = ICONS[card]
  return (
    <>
      <Icon className="card-icon" />
      <span className="card-title">{t(`card.${card}`)}</span>
    </>
  )
}

/** A card on the table. With no face it lies face down. */
export function PlayedCard({ card, turning }: { card?: Card | undefined; turning?: boolean }) {
  return (
    <span className="played-card" data-lies={card ? (turning ? 'turning' : 'up') : 'down'}>
      <span className="card-back" />
      {card && (
        <span className="card">
          <CardFace card={card} />
        </span>
      )}
    </span>
  )
}
