import { LONGEST_NAME } from '@holmgang/rules/engine'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { addressOf, gmPath } from '../../browser/addresses'
import { prefer, usePreferences } from '../../browser/preferences'
import { forgetVisit, gmKeyOf } from '../../browser/visits'
import { BackdropPicker } from '../../looks/backdrop-picker'
import { request } from '../../table/http'
import { useShowsOdds } from '../../table/odds'
import { useOrigins } from '../../table/origins'
import { send } from '../../table/store'
import { Appearance } from '../../ui/appearance'
import { Button } from '../../ui/button'
import { ConfirmButton } from '../../ui/dialog'
import { download } from '../../ui/forms/files'
import { Form } from '../../ui/forms/form'
import { Check } from '../../ui/forms/options'
import { TextField } from '../../ui/forms/text-field'
import { t } from '../../words'
import { gmLinkPath, renewGmKey } from './gm-key'

export function TableMenu({ table, name }: { table: string; name: string }) {
  const [draft, setDraft] = useState(name)
  const [, navigate] = useLocation()
  const keys = usePreferences((preferences) => preferences.keys)
  const origin = useOrigins((origins) => origins.origin)

  async function exportTable() {
    const archive = await request(`/tables/${table}/archive`, gmKeyOf(table))
    if (archive) download(`${name}.holmgang.json`, await archive.blob())
  }

  async function deleteTable() {
    if (!(await request(`/tables/${table}`, gmKeyOf(table), { method: 'DELETE' }))) return
    forgetVisit(gmPath(table))
    navigate('/')
  }

  return (
    <>
      <Form className="row fields" onSend={() => send({ type: 'renameTable', name: draft })}>
        <TextField label={t('tableName')} required maxLength={LONGEST_NAME} value={draft} onChange={setDraft} />
        <Button type="submit" disabled={draft === name}>
          {t('gm.rename')}
        </Button>
      </Form>
      <p>
        <a href={addressOf(gmLinkPath(table), origin)} target="_blank" rel="noreferrer">
          {t('gm.link')}
        </a>
        <br />
        <span className="muted">{t('gm.linkAbout')}</span>
      </p>
      <div className="row">
        <ConfirmButton title={t('gm.renewGm')} warning={t('gm.renewGmWarning')} onConfirm={() => renewGmKey(table)} />
        <Button onClick={exportTable}>{t('gm.export')}</Button>
      </div>
      <BackdropPicker />
      <OddsSwitch />
      <Check label={t('gm.keys')} checked={keys} onChange={(on) => prefer({ keys: on })} />
      <Appearance />
      <div className="row end">
        <ConfirmButton title={t('gm.delete')} warning={t('gm.deleteWarning')} onConfirm={deleteTable} />
      </div>
    </>
  )
}

export function OddsSwitch() {
  return (
    <Check label={t('showOdds')} checked={useShowsOdds()} onChange={(shown) => send({ type: 'showOdds', shown })} />
  )
}
