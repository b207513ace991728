import { inOrder, useRoster } from '../../table/roster'
import { send, useGm } from '../../table/store'
import { Button } from '../../ui/button'
import { ConfirmButton } from '../../ui/dialog'
import { Check } from '../../ui/forms/options'
import { t } from '../../words'
import { listed } from '../../words/language'
import { phoneName } from '../../words/phone-name'

/** Who is at the table, and who may come. */
export function Phones() {
  const { phones, removed, locked } = useGm()
  const roster = inOrder(useRoster())
  return (
    <>
      {Object.keys(phones).length + removed.length === 0 && <p className="muted">{t('phones.none')}</p>}
      <ul>
        {Object.values(phones).map((phone) => {
          const name = phoneName(phone.id)
          const names = listed(roster.flatMap((entry) => (entry.phone === phone.id ? entry.name : [])))
          return (
            <li key={phone.id} className="library-entry">
              <span>
                <b>{t('phones.phone', { name })}</b>{' '}
                <span className="muted">
                  {[names || t('phones.noSeat'), !phone.awake && t('phones.asleep')].filter(Boolean).join(' · ')}
                </span>
              </span>
              <ConfirmButton
                title={t('phones.removeNamed', { name })}
                label={t('phones.removeNamed', { name })}
                face={t('phones.remove')}
                warning={t('phones.removeWarning')}
                onConfirm={() => send({ type: 'removePlayer', phone: phone.id })}
              />
            </li>
          )
        })}
        {removed.map((phone) => {
          const name = phoneName(phone)
          return (
            <li key={phone} className="library-entry">
              <span>
                <b>{t('phones.phone', { name })}</b> <span className="muted">{t('phones.removed')}</span>
              </span>
              <Button
                aria-label={t('phones.readmitNamed', { name })}
                onClick={() => send({ type: 'readmitPlayer', phone })}
              >
                {t('phones.readmit')}
              </Button>
            </li>
          )
        })}
      </ul>
      <p className="muted">{t('phones.handOver')}</p>
      <Check label={t('phones.lock')} checked={locked} onChange={(on) => send({ type: 'lockTable', locked: on })} />
      <div className="row">
        <ConfirmButton
          title={t('phones.renewCode')}
          warning={t('phones.renewCodeWarning')}
          onConfirm={() => send({ type: 'renewCode' })}
        />
        <ConfirmButton
          title={t('gm.renewWatch')}
          warning={t('gm.renewWatchWarning')}
          onConfirm={() => send({ type: 'renewWatchLink' })}
        />
      </div>
    </>
  )
}
