import { type ReactNode, useId, useState } from 'react'
import { usePreferences } from '../browser/preferences'
import type { Card } from '../contract/cue'
import { useShow } from '../show/use-show'
import { CardFace } from '../stage/card'
import { useTable } from '../table/store'
import { useEntrance } from '../ui/entrance'
import { useAfter } from '../ui/use-after'
import { t } from '../words'

/** A hand that follows a round, or the tap that skipped it, takes no tap for this long, so that one meant for the last round never plays the next. */
const DEALING_MS = 450

export interface CardHint {
  /** Where the card leads, and what would come of that. Of a dead card, why it is, and what would help. */
  readonly way: string
  readonly gain: string
  readonly isDead?: boolean
  /** Stands at the card's foot. */
  readonly foot?: ReactNode
}

interface HandProps {
  cards: readonly Card[]
  played: string | undefined
  offHand?: boolean
  hintOf(card: Card): CardHint
  onPlay(card: Card): void
}

/** One tap plays a card, and another can be played instead until they turn over. */
export function Hand({ cards, played, offHand, hintOf, onPlay }: HandProps) {
  const confirms = usePreferences((preferences) => preferences.confirmCard)
  const isDealt = useAfter(useTable((table) => (table.fresh ? DEALING_MS : 0)))
  const [raised, setRaised] = useState<Card>()
  const id = useId()
  const isOver = useShow(({ closed }) => closed.length > 0)
  const entrance = useEntrance('.card')
  const tap = (card: Card) => {
    const needsSecondTap = confirms && raised !== card
    setRaised(needsSecondTap ? card : undefined)
    if (!needsSecondTap) onPlay(card)
  }

  return (
    <div ref={entrance} className="hand" data-off-hand={offHand || undefined}>
      {cards.map((card) => {
        const { way, gain, isDead, foot } = hintOf(card)
        const isLive = isDealt && !isDead && !isOver
        return (
          <button
            key={card}
            type="button"
            className="card"
            aria-label={t(`card.${card}`)}
            aria-describedby={id + card}
            aria-pressed={played === card}
            aria-disabled={!isLive}
            data-card={card}
            data-dead={isDead || undefined}
            data-raised={raised === card || undefined}
            onClick={() => isLive && tap(card)}
          >
            <CardFace card={card} />
            <span id={id + card} className="card-hint">
              <b>{way}</b> <span>{raised === card ? t('play.tapAgain') : gain}</span> {foot}
            </span>
            {played === card && <span className="card-seal">{t('play.played')}</span>}
          </button>
        )
      })}
    </div>
  )
}
