import type { Lineup } from '@holmgang/protocol'
import { LONGEST_NAME } from '@holmgang/rules/engine'
import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { LabButton } from '../../lab/button'
import { send, useGm } from '../../table/store'
import { Button } from '../../ui/button'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { Form } from '../../ui/forms/form'
import { TextField } from '../../ui/forms/text-field'
import { t } from '../../words'
import { listed } from '../../words/language'

/** Fights that the GM has prepared. */
export function Encounters({ system, onLoad }: { system: string; onLoad(lineup: Lineup): void }) {
  const { encounters: all, library } = useGm()
  const encounters = all.filter((encounter) => encounter.system === system)
  if (encounters.length === 0) return null
  return (
    <section className="panel stack">
      <h2>{t('encounter.title')}</h2>
      <ul>
        {encounters.map(({ name, ...saved }) => {
          // A fighter may have been removed since.
          const fighters = saved.fighters.filter((id) => library[id])
          const lineup = {
            ...saved,
            fighters,
            pairs: saved.pairs?.filter(({ between }) => between.every((id) => library[id])),
          }
          return (
            <li key={name} className="library-entry">
              <span className="sheet-label">
                <span className="name">{name}</span>
                <small className="muted">{listed(fighters.map((id) => library[id]?.sheet.name ?? ''))}</small>
              </span>
              <LabButton subject={{ lineup }} name={name} />
              <Button look="quiet" aria-label={t('encounter.loadNamed', { name })} onClick={() => onLoad(lineup)}>
                {t('encounter.load')}
              </Button>
              <Button
                aria-label={t('encounter.startNamed', { name })}
                onClick={() => send({ type: 'startFight', ...lineup })}
              >
                {t('encounter.start')}
              </Button>
              <ConfirmButton
                className="button quiet"
                title={t('library.remove', { name })}
                label={t('library.remove', { name })}
                face={<Trash2 size={17} />}
                warning={t('encounter.removeWarning')}
                onConfirm={() => send({ type: 'removeEncounter', name, system })}
              />
            </li>
          )
        })}
      </ul>
    </section>
  )
}

export function SaveEncounter({ lineup }: { lineup: Lineup }) {
  const { encounters } = useGm()
  const [name, setName] = useState('')
  const replaces = encounters.some((other) => other.name === name.trim() && other.system === lineup.system)
  return (
    <DialogButton title={t('encounter.saveForLater')}>
      {(close) => (
        <Form
          className="stack"
          onSend={async () => (await send({ type: 'saveEncounter', name, ...lineup })) && close()}
        >
          <TextField label={t('encounter.name')} required maxLength={LONGEST_NAME} value={name} onChange={setName} />
          <Button type="submit" look="primary large">
            {t(replaces ? 'encounter.replace' : 'encounter.save')}
          </Button>
        </Form>
      )}
    </DialogButton>
  )
}
