import { ChevronsLeft, ChevronsRight, Shield } from 'lucide-react'
import { useState } from 'react'
import { t } from '../words'
import './card.css'

export const CARD_ICONS = { retreat: ChevronsLeft, hold: Shield, advance: ChevronsRight }

export type Card = keyof typeof CARD_ICONS

/** As they lie on the table, with the opponent to the right. */
export const CARD_ORDER: readonly Card[] = ['retreat', 'hold', 'advance']

export function CardFace({ card }: { card: Card }) {
  const Icon = CARD_ICONS[card]
  return (
    <>
      <Icon className="card-icon" />
      <span className="card-title">{t(`card.${card}`)}</span>
    </>
  )
}

interface PlayedCardProps {
  /** With no face it lies face down. */
  card?: Card
  turning?: boolean
  /** It is laid only when the card under it has been seen. */
  late?: boolean
}

export function PlayedCard({ card, turning, late }: PlayedCardProps) {
  const [isLate] = useState(late)
  return (
    <span
      className="played-card"
      data-lies={card ? (turning ? 'turning' : 'up') : 'down'}
      data-late={isLate || undefined}
    >
      <span className="card-back" />
      {card && (
        <span className="card" data-card={card}>
          <CardFace card={card} />
        </span>
      )}
    </span>
  )
}
