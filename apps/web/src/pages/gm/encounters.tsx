import type { Lineup } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useState } from 'react'
import { LabButton } from '../../lab/buttons'
import { castText } from '../../library/cast'
import { useStock } from '../../library/stock'
import { RemoveButton } from '../../referee/row-buttons'
import { useRoster } from '../../table/roster'
import { send, useGm } from '../../table/store'
import { Button } from '../../ui/button'
import { DialogButton } from '../../ui/dialog'
import { SendButton } from '../../ui/forms/form'
import { NameForm } from '../../ui/forms/name-form'
import { Check } from '../../ui/forms/options'
import { t } from '../../words'
import { listed } from '../../words/language'
import { asOfToday, withFresh } from './fallen'

/** Fights that the GM has prepared. */
export function Encounters({ system, onLoad }: { system: string; onLoad(name: string, lineup: Lineup): void }) {
  const { encounters: all, library } = useGm()
  const rules = useStock().system
  const encounters = all.filter((encounter) => encounter.system === system)
  const nameOf = (id: FighterId) => library[id]?.sheet.name ?? ''
  if (encounters.length === 0) return null
  return (
    <section className="panel stack">
      <h2>{t('encounter.title')}</h2>
      <ul>
        {encounters.map(({ name, ...saved }) => {
          const { lineup, absent } = asOfToday(saved, library, rules)
          return (
            <li key={name} className="library-entry encounter">
              <span className="sheet-label">
                <span className="name">{name}</span>
                <small className="muted">{castText(lineup, (id) => library[id]?.sheet)}</small>
                {absent.length > 0 && (
                  <small className="problem">
                    {t('encounter.without', { names: listed(absent.map(nameOf)), count: absent.length })}
                  </small>
                )}
              </span>
              <LabButton lineup={lineup} name={name} />
              <Button look="quiet" aria-label={t('encounter.loadNamed', { name })} onClick={() => onLoad(name, lineup)}>
                {t('encounter.load')}
              </Button>
              <SendButton
                aria-label={t('encounter.startNamed', { name })}
                onSend={() => send({ type: 'startFight', ...lineup })}
              >
                {t('encounter.start')}
              </SendButton>
              <RemoveButton
                name={name}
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

interface SaveProps {
  lineup: Lineup
  /** The encounter that is being adjusted. */
  name: string | undefined
  onSaved(name: string, lineup: Lineup): void
}

export function SaveEncounter(props: SaveProps) {
  return (
    <DialogButton title={t('encounter.saveForLater')}>{(close) => <SaveForm {...props} close={close} />}</DialogButton>
  )
}

function SaveForm({ lineup, name: adjusted, onSaved, close }: SaveProps & { close(): void }) {
  const { encounters, library } = useGm()
  const roster = useRoster()
  const inPerson = lineup.fighters.filter(
    (id) => library[id]?.sheet.side === 'enemies' && !lineup.extras?.[id] && (roster[id]?.player ?? 'you') === 'you',
  )
  const others = encounters.filter(({ system }) => system === lineup.system)
  // An enemy who was saved in person stays so when the encounter is adjusted.
  const before = others.find(({ name }) => name === adjusted)
  const [isFresh, setFresh] = useState(!inPerson.some((id) => before?.fighters.includes(id) && !before.extras?.[id]))

  async function save(name: string) {
    const saved = withFresh(lineup, isFresh ? inPerson : [])
    if (!(await send({ type: 'saveEncounter', name, ...saved }))) return false
    close()
    return onSaved(name, saved)
  }

  return (
    <NameForm label={t('encounter.name')} initial={before?.name} taken={others.map(({ name }) => name)} onSave={save}>
      {inPerson.length > 0 && <Check label={t('encounter.fresh')} checked={isFresh} onChange={setFresh} />}
    </NameForm>
  )
}
