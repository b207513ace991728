import { LADDER, type Rung } from '@holmgang/rules/gard/ladder'
import type { Duellist } from '../scene'
import { t } from '../words'
import './ladder.css'

interface LadderProps {
  distance: Rung
  duellists: readonly Duellist[]
  /** Makes each rung a button. */
  onPlace?(rung: Rung): void
}

/** G8's distances, with each fighter's initial under the rung where their weapon is at its best. */
export function Ladder({ distance, duellists, onPlace }: LadderProps) {
  return (
    <ol className="ladder" aria-label={t('ladder.title')}>
      {LADDER.map((rung) => {
        const title = t(`rung.${rung}`)
        return (
          <li key={rung} aria-current={rung === distance || undefined}>
            {onPlace ? (
              <button
                type="button"
                className="rung"
                aria-label={t('ladder.place', { rung: title })}
                onClick={() => rung !== distance && onPlace(rung)}
              >
                {title}
              </button>
            ) : (
              <span className="rung">{title}</span>
            )}
            <span className="best-marks">
              {duellists
                .filter(({ weapon }) => weapon.length === rung)
                .map(({ id, name, side }) => (
                  <span key={id} data-side={side} role="img" aria-label={t('ladder.best', { name })}>
                    {[...name][0]}
                  </span>
                ))}
            </span>
          </li>
        )
      })}
    </ol>
  )
}
