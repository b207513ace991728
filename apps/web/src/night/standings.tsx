import { type EntrantId, filled, leaderboardOf, matchOn, type Night, rankingOf } from '@holmgang/protocol/night'
import { SIDES } from '@holmgang/rules/engine'
import { Heart } from 'lucide-react'
import { Rounds } from './bracket'
import { Entrant } from './entrant'
import { t } from './words'
import './standings.css'

interface ListProps {
  night: Night
  own?: EntrantId | undefined
}

/** How the night stands, in either format, as a list. */
export function Standings({ night, own }: ListProps) {
  const { plan, entrants } = night
  if (plan?.format === 'knockout') return <Rounds night={night} final={filled(night, plan.bracket)} own={own} />
  const playing = matchOn(night)?.between
  return (
    <ol className="ranking">
      {rankingOf(night).map(({ id, wins, losses, isIn }) => {
        const lives = isIn ? (plan?.lives ?? 1) - losses : 0
        return (
          <li key={id} className="tie" data-live={playing?.includes(id) || undefined}>
            <Entrant
              entrant={entrants[id]}
              data-out={!isIn || undefined}
              data-side={SIDES[playing?.indexOf(id) ?? -1]}
              aria-current={id === own}
            >
              <b>{t('wins', { count: wins })}</b>
              <span className="lives" role="img" aria-label={t('lives', { count: lives })}>
                {[...Array(plan?.lives).keys()].map((life) => (
                  <Heart key={life} fill={life < lives ? 'currentColor' : 'none'} />
                ))}
              </span>
            </Entrant>
          </li>
        )
      })}
    </ol>
  )
}

/** Who has called the most matches right. */
export function Leaderboard({ night, own, most }: ListProps & { most?: number }) {
  const leaders = leaderboardOf(night).slice(0, most)
  return (
    <section className="leaderboard">
      <h2 className="caption">{t('predictions.title')}</h2>
      {leaders.length === 0 && <p className="muted">{t('predictions.none')}</p>}
      <ol>
        {leaders.map(({ id, place, right, made }) => (
          <li key={id}>
            <span className="muted">{place}</span>
            <Entrant entrant={night.entrants[id]} data-withdrawn={undefined} aria-current={id === own}>
              <b>{t('predictions.right', { right, made })}</b>
            </Entrant>
          </li>
        ))}
      </ol>
    </section>
  )
}

/** Everyone who has come, before the draw. */
export function Entrants({ night: { entrants }, own }: ListProps) {
  return (
    <ul className="entrants">
      {Object.entries(entrants).map(([id, entrant]) => (
        <li key={id} className="tie">
          <Entrant entrant={entrant} aria-current={id === own} />
        </li>
      ))}
    </ul>
  )
}
