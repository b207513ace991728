import { ChevronsLeft, ChevronsRight, Shield } from 'lucide-react'
import type { Card } from '../contract/cue'
import { t } from '../words'
import './card.css'

export const CARD_ICONS = { retreat: ChevronsLeft, hold: Shield, advance: ChevronsRight }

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
