import { LONGEST_NAME } from '@holmgang/rules/engine/side'
import { useState } from 'react'
import { addressOf } from '../../addresses'
import { send } from '../../table/store'
import { ConfirmButton } from '../../ui/dialog'
import { Look } from '../../ui/look'
import { TextField } from '../../ui/text-field'
import { t } from '../../words'
import { gmLinkPath, renewGmKey } from './gm-key'
import { useOrigins } from './origins'

export function TableMenu({ table, name }: { table: string; name: string }) {
  const [draft, setDraft] = useState(name)
  const origin = useOrigins((origins) => origins.origin)
  return (
    <>
      <form
        className="row fields"
        onSubmit={(event) => {
          event.preventDefault()
          send({ type: 'renameTable', name: draft })
        }}
      >
        <TextField label={t('tableName')} required maxLength={LONGEST_NAME} value={draft} onChange={setDraft} />
        <button type="submit" className="button" disabled={draft === name}>
          {t('gm.rename')}
        </button>
      </form>
      <p>
        <a href={addressOf(gmLinkPath(table), origin)} target="_blank" rel="noreferrer">
          {t('gm.link')}
        </a>
        <br />
        <span className="muted">{t('gm.linkAbout')}</span>
      </p>
      <div className="row">
        <ConfirmButton title={t('gm.renewGm')} warning={t('gm.renewGmWarning')} onConfirm={() => renewGmKey(table)} />
        <ConfirmButton
          title={t('gm.renewWatch')}
          warning={t('gm.renewWatchWarning')}
          onConfirm={() => send({ type: 'renewWatchLink' })}
        />
      </div>
      <Look />
    </>
  )
}
