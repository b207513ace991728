import { type Night, type NightEntrant, podiumOf } from '@holmgang/protocol/night'
import { Portrait } from '../figures/portrait'
import { useDuellist } from '../match/duellists'
import { nameIn } from './titles'
import { t } from './words'
import './podium.css'

const PLACES = ['first', 'second', 'third'] as const

export const winnerText = (night: Night) => t('podium.wins', { name: nameIn(night, podiumOf(night)[0]?.[0]) })

export function Podium({ night }: { night: Night }) {
  const steps = podiumOf(night)
  return (
    <ol className="podium">
      {PLACES.map((place, at) => {
        const placed = (steps[at] ?? []).flatMap((id) => night.entrants[id] ?? [])
        return (
          <li key={place} data-place={place}>
            <div className="placed">
              {placed.map((entrant) => (
                <Figure key={entrant.name} entrant={entrant} place={place} />
              ))}
            </div>
            <div className="step">
              <span className="caption">{t(`podium.${place}`)}</span>
              {placed.map(({ name }) => (
                <span key={name} className="name two-lines">
                  {name}
                </span>
              ))}
            </div>
          </li>
        )
      })}
    </ol>
  )
}

/** The others face the winner. */
function Figure({ entrant, place }: { entrant: NightEntrant; place: (typeof PLACES)[number] }) {
  const { wearer } = useDuellist(entrant.duellist)
  const bearing = place === 'first' ? 'triumph' : undefined
  return <Portrait fighter={wearer} of="whole" bearing={bearing} facing={place === 'third' ? -1 : 1} />
}
