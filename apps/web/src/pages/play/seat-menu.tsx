import { prefer, usePreferences } from '../../preferences'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { Look } from '../../ui/look'
import { HomeLink } from '../../ui/notice'
import { Check } from '../../ui/options'
import { t } from '../../words'
import { Picker } from './picker'

export function SeatMenu({ onDone }: { onDone(): void }) {
  const confirmCard = usePreferences((preferences) => preferences.confirmCard)
  const roster = Object.values(useRoster())
  const own = roster.filter(({ player }) => player === 'you')
  return (
    <>
      <Check label={t('play.confirmCard')} checked={confirmCard} onChange={(on) => prefer({ confirmCard: on })} />
      <Look />
      {roster.some(({ player }) => player === 'gm') && (
        <>
          <h3 className="caption">{t(own.length > 0 ? 'play.pickAnother' : 'play.pick')}</h3>
          <Picker onPicked={onDone} />
        </>
      )}
      <div className="row">
        {own.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className="button"
            onClick={async () => (await send({ type: 'freeSeat', fighter: id })) && onDone()}
          >
            {t('play.leave', { name })}
          </button>
        ))}
        <HomeLink />
      </div>
    </>
  )
}
