import type { FighterId } from '@holmgang/rules'
import { ok } from '@holmgang/rules/engine'
import { castOf, reinforced, type Styles, type Tally } from '@holmgang/rules/lab'
import { type ReactNode, useMemo, useState } from 'react'
import type { Stock } from '../../contract/stock'
import { Select } from '../../ui/forms/options'
import { refusalText } from '../../words/refusal'
import { CountSelect, RunBar } from '../controls'
import type { Specimen } from '../specimen'
import { useRun } from '../use-run'
import { t } from '../words'
import { Chances } from './chances'
import { Falls } from './falls'
import { Length } from './length'
import './fight.css'

const COUNTS = [100, 300, 1000, 3000, 10_000]

/** Will this kill my players? */
export function FightLab({ stock, encounter, underway, ...specimen }: Specimen) {
  const { system } = stock
  const [from, setFrom] = useState<'now' | 'start'>('now')
  const [reserveDoes, setReserveDoes] = useState<'waits' | 'joins'>('waits')
  const going = from === 'now' ? underway : undefined
  const { reserve } = going ?? specimen
  const start = useMemo(() => {
    const begun = going ? ok(going.state) : system.start(encounter)
    return begun.ok && reserveDoes === 'joins' ? reinforced(system, begun.value, reserve) : begun
  }, [system, encounter, going, reserve, reserveDoes])

  const terms = (
    <>
      {underway && (
        <Select
          label={t('from.title')}
          options={['now', 'start']}
          value={from}
          titleOf={(option) => t(`from.${option}`)}
          onChange={setFrom}
        />
      )}
      {reserve.length > 0 && (
        <Select
          label={t('reserve.title')}
          options={['waits', 'joins']}
          value={reserveDoes}
          titleOf={(option) => t(`reserve.${option}`)}
          onChange={setReserveDoes}
        />
      )}
    </>
  )
  if (start.ok) return <Trial stock={stock} state={start.value} usual={specimen.styles} terms={terms} />
  return (
    <>
      <div className="row fields">{terms}</div>
      <p role="alert">
        <span className="problem">{refusalText(start.refusal)}</span> {t('cannotStart')}
      </p>
    </>
  )
}

function Trial({ stock, state, usual, terms }: { stock: Stock; state: unknown; usual: Styles; terms: ReactNode }) {
  const { system } = stock
  const [fights, setFights] = useState(1000)
  const [styles, setStyles] = useState(usual)
  const trial = useMemo(() => ({ state, styles, fights }), [state, styles, fights])
  const cast = useMemo(() => castOf(system, state), [system, state])
  const run = useRun<Tally>(stock, trial)
  const tally = run.progress?.result

  const styleOf = (id: FighterId) => styles[id] ?? (system.styles[0] as string)
  const restyle = (ids: readonly FighterId[], style: string) =>
    setStyles({ ...styles, ...Object.fromEntries(ids.map((id) => [id, style])) })
  return (
    <>
      <RunBar run={run}>
        <CountSelect label={t('fights')} counts={COUNTS} value={fights} onChange={setFights} />
        {terms}
      </RunBar>
      <Chances tally={tally} cast={cast} />
      <Falls tally={tally} cast={cast} styleOf={styleOf} restyle={restyle} />
      <Length tally={tally} unit={system.time.unit} />
    </>
  )
}
