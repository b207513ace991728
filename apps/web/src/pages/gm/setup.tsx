import type { Lineup } from '@holmgang/protocol'
import { SIDES } from '@holmgang/rules/engine'
import { useRef, useState } from 'react'
import { useScreens } from '../../contract/screens'
import { Roller } from '../../dice/roller'
import { VerdictButton } from '../../lab/buttons'
import { Shelf } from '../../library/shelf'
import { useStock } from '../../library/stock'
import { SYSTEM_IDS, systemTitle } from '../../systems/registry'
import { send } from '../../table/store'
import { ConfirmButton } from '../../ui/dialog'
import { SendButton } from '../../ui/forms/form'
import { Stepper } from '../../ui/forms/numbers'
import { Options } from '../../ui/forms/options'
import { t } from '../../words'
import { Encounters, SaveEncounter } from './encounters'
import { Muster } from './muster'
import { useLineup } from './use-lineup'

/** Between fights: the table's fighters, and the terms of the next fight. */
export function Setup({ system }: { system: string }) {
  const { Terms } = useScreens()
  const stock = useStock()
  const draft = useLineup(system)
  const { lineup, fighters } = draft
  const isReady = SIDES.every((side) => fighters.some(({ sheet }) => sheet.side === side))

  const top = useRef<HTMLElement>(null)
  function showSaved(name: string, saved: Lineup) {
    draft.load(name, saved)
    top.current?.scrollIntoView()
  }

  return (
    <>
      <section ref={top} className="panel">
        <Options
          label={t('setup.system')}
          options={SYSTEM_IDS}
          value={system}
          titleOf={systemTitle}
          onChange={(picked) => send({ type: 'pickSystem', system: picked })}
        />
      </section>
      <Encounters system={system} onLoad={draft.load} />
      <Shelf system={system}>{(entry, label) => <Muster entry={entry} label={label} draft={draft} />}</Shelf>
      <section className="panel stack">
        <h2>{t('setup.nextFight')}</h2>
        <Terms fighters={isReady ? fighters : []} terms={draft.terms} onChange={draft.setTerms} />
      </section>
      <section className="panel row fields">
        <PassDays />
        <Roller />
      </section>
      <div className="panel row start-bar">
        <SendButton
          look="primary large"
          disabled={!isReady}
          onSend={() => send({ type: 'startFight', ...lineup })}
          onSent={draft.forget}
        >
          {t('setup.start')}
        </SendButton>
        {isReady ? (
          <>
            <SaveEncounter lineup={lineup} name={draft.name} onSaved={showSaved} />
            <VerdictButton stock={stock} lineup={lineup} />
          </>
        ) : (
          <span className="muted">{t('setup.pickSides')}</span>
        )}
      </div>
    </>
  )
}

function PassDays() {
  const [days, setDays] = useState(1)
  return (
    <>
      <Stepper label={t('setup.days')} value={days} range={[1, 3650]} onChange={setDays} />
      <ConfirmButton
        title={t('setup.passDays', { count: days })}
        warning={t('setup.passDaysWarning')}
        onConfirm={() => send({ type: 'passDays', days })}
      />
    </>
  )
}
