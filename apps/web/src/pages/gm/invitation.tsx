import type { TableView } from '@holmgang/protocol'
import { addressOf, overlayPath, playPath, watchPath } from '../../browser/addresses'
import { isLocal, OriginSelect, useFindOrigins, useOrigins } from '../../table/origins'
import { send } from '../../table/store'
import { DialogButton } from '../../ui/dialog'
import { Check } from '../../ui/forms/options'
import { Qr } from '../../ui/qr'
import { t } from '../../words'

/** With more fighters than this, the roster needs the room. */
const ROOMY_ROSTER = 4

export function Invitation({ table, view: { code = '', inviting, gm, roster } }: { table: string; view: TableView }) {
  useFindOrigins()
  const { origin } = useOrigins()
  const playerLink = addressOf(playPath(code), origin)
  const qr = <Qr text={playerLink} label={t('invite.qr')} />
  const isSmall = Object.keys(roster).length > ROOMY_ROSTER
  const address = (
    <>
      <OriginSelect />
      {isLocal(origin) && <small className="muted">{t('invite.localOnly')}</small>}
    </>
  )
  return (
    <section className="invitation" aria-label={t('invite.title')} data-small={isSmall || undefined}>
      <DialogButton title={t('invite.title')} className="qr-button" face={qr}>
        {qr}
        <p className="invite-address">{playerLink}</p>
        {address}
      </DialogButton>
      <div>
        <small className="muted">{t(gm?.locked ? 'invite.locked' : 'invite.scan')}</small>
        <p className="table-code">{code}</p>
        <small className="muted">{t('invite.watching', { count: gm?.spectators ?? 0 })}</small>
      </div>
      {!isSmall && address}
      <Check
        label={t('invite.onScreen')}
        checked={!!inviting}
        onChange={(shown) => send({ type: 'showInvitation', shown })}
      />
      <div className="row">
        <a href={playerLink} target="_blank" rel="noreferrer">
          {t('invite.playerLink')}
        </a>
        <a href={addressOf(watchPath(table, gm?.watchPass ?? ''), origin)} target="_blank" rel="noreferrer">
          {t('invite.spectatorLink')}
        </a>
        <a
          href={addressOf(overlayPath(table, gm?.watchPass ?? ''), origin)}
          target="_blank"
          rel="noreferrer"
          title={t('invite.overlayAbout')}
        >
          {t('invite.overlayLink')}
        </a>
      </div>
    </section>
  )
}
