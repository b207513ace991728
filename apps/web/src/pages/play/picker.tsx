import { useId } from 'react'
import { inOrder, useRoster } from '../../table/roster'
import { send, useSent } from '../../table/store'
import { t } from '../../words'

/** The fighters that a phone may pick, and those that other phones hold, which it may not (P13). */
export function Picker({ onPicked }: { onPicked?(): void }) {
  const others = inOrder(useRoster()).filter(
    ({ player, vacant }) => vacant || player === 'phone' || player === 'asleep',
  )
  const askedFor = useSent('takeSeat')?.fighter
  const hint = useId()
  return (
    <>
      <ul className="picker">
        {others.map(({ id, name, side, vacant }) => (
          <li key={id} data-side={side}>
            <button
              type="button"
              className="panel"
              aria-label={name}
              aria-describedby={hint + id}
              disabled={!vacant}
              onClick={async () => (await send({ type: 'takeSeat', fighter: id })) && onPicked?.()}
            >
              <span className="name">{name}</span>
              <span id={hint + id} className="muted">
                {id === askedFor ? t('loading') : vacant ? t(`side.${side}`) : t('play.taken')}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {!others.some(({ vacant }) => vacant) && <p className="muted">{t('play.noneFree')}</p>}
    </>
  )
}
