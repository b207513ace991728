import { useId } from 'react'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { t } from '../../words'

/** The fighters that this phone does not hold. One that another phone holds cannot be taken (P13). */
export function Picker({ onPicked }: { onPicked?(): void }) {
  const others = Object.values(useRoster()).filter(({ player }) => player !== 'you')
  const hint = useId()
  return (
    <>
      <ul className="picker">
        {others.map(({ id, name, side, player }) => (
          <li key={id} data-side={side}>
            <button
              type="button"
              className="panel"
              aria-label={name}
              aria-describedby={hint + id}
              disabled={player !== 'gm'}
              onClick={async () => (await send({ type: 'takeSeat', fighter: id })) && onPicked?.()}
            >
              <span className="name">{name}</span>
              <span id={hint + id} className="muted">
                {player === 'gm' ? t(`side.${side}`) : t('play.taken')}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {!others.some(({ player }) => player === 'gm') && <p className="muted">{t('play.noneFree')}</p>}
    </>
  )
}
