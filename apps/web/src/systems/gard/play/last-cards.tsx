import type { FighterId } from '@holmgang/rules'
import type { FighterView, Redacted } from '@holmgang/rules/gard'
import { CARD_ICONS } from '../../../stage/card'
import { useStagedPassages } from '../../../stage/passages'
import { t } from '../words'

const PLACES = [0, 1, 2, 3, 4]

/** An opponent's latest cards, the newest on the right. In a match they run on from one bout to the next. */
export function LastCards({ fighter: { id, name, side }, toward }: { fighter: FighterView; toward: FighterId }) {
  const played = useStagedPassages<Redacted>()
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type === 'revealed' && event.pair.includes(toward) ? (event.cards?.[event.pair.indexOf(id)] ?? []) : [],
    )
  const title = t('play.lastCards', { name })
  return (
    <div className="last-cards" data-side={side}>
      <span aria-hidden>{title}</span>
      <ol aria-label={title}>
        {PLACES.map((place) => {
          const card = played[played.length - PLACES.length + place]
          const Icon = card && CARD_ICONS[card]
          return (
            <li key={place} data-card={card} title={card && t(`card.${card}`)} aria-hidden={!card}>
              {Icon && <Icon size={16} strokeWidth={2.75} role="img" aria-label={t(`card.${card}`)} />}
            </li>
          )
        })}
      </ol>
    </div>
  )
}
