import type { TableView } from '@holmgang/protocol'
import { addressOf, playPath, watchPath } from '../../addresses'
import { Select } from '../../ui/options'
import { Qr } from '../../ui/qr'
import { t } from '../../words'
import { isLocal, useFindOrigins, useOrigins } from './origins'

export function Invitation({ table, view: { code = '', gm } }: { table: string; view: TableView }) {
  useFindOrigins()
  const { origins, origin } = useOrigins()
  const playerLink = addressOf(playPath(code), origin)
  return (
    <section className="invitation" aria-label={t('invite.title')}>
      <Qr text={playerLink} label={t('invite.qr')} />
      <p className="muted">{t('invite.scan')}</p>
      <p className="table-code">{code}</p>
      {origins.length > 1 && (
        <Select
          hideLabel
          label={t('invite.address')}
          options={origins}
          value={origin}
          titleOf={(option) => new URL(option).host}
          onChange={(option) => useOrigins.setState({ origin: option })}
        />
      )}
      {isLocal(origin) && <small className="muted">{t('invite.localOnly')}</small>}
      <div className="row">
        <a href={playerLink} target="_blank" rel="noreferrer">
          {t('invite.playerLink')}
        </a>
        <a href={addressOf(watchPath(table, gm?.watchPass ?? ''), origin)} target="_blank" rel="noreferrer">
          {t('invite.spectatorLink')}
        </a>
      </div>
      <small className="muted">{t('invite.watching', { count: gm?.spectators ?? 0 })}</small>
    </section>
  )
}
