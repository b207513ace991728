import type { BattleView, PairView } from '@holmgang/rules/gard'
import { type Rung, stanceAt } from '@holmgang/rules/gard'
import { duellistsOf, ladderOf } from '../scene'
import { t } from '../words'
import './ladder.css'

interface LadderProps {
  scene: BattleView
  pair: PairView
  /** Makes each rung a button. */
  onPlace?(rung: Rung): void
}

/** The first letter, and the first after it that tells the name from the other, as in "G" and "G2". */
function initialOf(name: string, other: string): string {
  const [own = [], theirs = []] = [name, other].map((each) => [...each.replaceAll(' ', '')])
  const differs = own.findIndex((letter, at) => letter !== theirs[at])
  return `${own[0] ?? ''}${differs > 0 ? own[differs] : ''}`
}

/** A pair's distances, with each fighter's initial under the rungs where their weapon is at its best. */
export function Ladder({ scene, pair, onPlace }: LadderProps) {
  const ladder = ladderOf(scene, pair)
  const duellists = duellistsOf(scene, pair)
  const [hero, enemy] = duellists
  if (ladder.length === 0) return <p className="ladder rung">{t('ladder.none')}</p>
  return (
    <ol className="ladder" aria-label={t('ladder.title')} data-long={ladder.length > 8 || undefined}>
      {ladder.map((rung) => {
        const title = t(`rung.${rung}`)
        return (
          <li key={rung} aria-current={rung === pair.distance || undefined}>
            {onPlace ? (
              <button
                type="button"
                className="rung"
                aria-label={t('ladder.place', { rung: title })}
                onClick={() => rung !== pair.distance && onPlace(rung)}
              >
                {title}
              </button>
            ) : (
              <span className="rung">{title}</span>
            )}
            <span className="best-marks">
              {duellists
                .filter(({ weapon, size }) => stanceAt(rung, weapon.length, size) === 'optimal')
                .map(({ id, name, side }) => (
                  <span key={id} data-side={side} role="img" aria-label={t('ladder.best', { name })}>
                    {initialOf(name, id === hero.id ? enemy.name : hero.name)}
                  </span>
                ))}
            </span>
          </li>
        )
      })}
    </ol>
  )
}
