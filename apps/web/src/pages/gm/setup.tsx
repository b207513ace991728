import { SIDES } from '@holmgang/rules/engine'
import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { useScreens } from '../../contract/screens'
import { Roller } from '../../dice/roller'
import { LabButton } from '../../lab/button'
import { Shelf } from '../../library/shelf'
import { SYSTEM_IDS, systemTitle } from '../../systems/registry'
import { send } from '../../table/store'
import { Button, IconButton } from '../../ui/button'
import { ConfirmButton } from '../../ui/dialog'
import { Stepper } from '../../ui/forms/numbers'
import { Check, Options } from '../../ui/forms/options'
import { t } from '../../words'
import { Encounters, SaveEncounter } from './encounters'
import { useLineup } from './use-lineup'

/** Between fights: the table's fighters, and the terms of the next fight. */
export function Setup({ system }: { system: string }) {
  const { Terms } = useScreens()
  const { lineup, fighters, places, setTerms, place, cross, load, forget } = useLineup(system)
  const { settings, pairs, sides = {} } = lineup
  const isReady = SIDES.every((side) => fighters.some(({ sheet }) => sheet.side === side))
  const start = async () => (await send({ type: 'startFight', ...lineup })) && forget()

  return (
    <>
      <section className="panel">
        <Options
          label={t('setup.system')}
          options={SYSTEM_IDS}
          value={system}
          titleOf={systemTitle}
          onChange={(picked) => send({ type: 'pickSystem', system: picked })}
        />
      </section>
      <Shelf system={system}>
        {(entry, label) => {
          const where = places[entry.id]
          return (
            <>
              <Check
                label={label}
                checked={where === 'fight'}
                onChange={(on) => place(entry.id, on ? 'fight' : 'out')}
              />
              <Button
                look="quiet"
                aria-label={t('library.reserveNamed', { name: entry.sheet.name })}
                aria-pressed={where === 'reserve'}
                onClick={() => place(entry.id, where === 'reserve' ? 'out' : 'reserve')}
              >
                {t('library.reserve')}
              </Button>
              <IconButton
                icon={ArrowLeftRight}
                label={t('setup.cross', { name: entry.sheet.name })}
                pressed={entry.id in sides}
                onClick={() => cross(entry)}
              />
            </>
          )
        }}
      </Shelf>
      <section className="panel stack">
        <h2>{t('setup.nextFight')}</h2>
        <Terms fighters={isReady ? fighters : []} terms={{ settings, pairs }} onChange={setTerms} />
      </section>
      <Encounters system={system} onLoad={load} />
      <section className="panel row fields">
        <PassDays />
        <Roller />
      </section>
      <div className="panel row start-bar">
        <Button look="primary large" disabled={!isReady} onClick={start}>
          {t('setup.start')}
        </Button>
        {isReady && <LabButton subject={{ lineup }} />}
        {isReady ? <SaveEncounter lineup={lineup} /> : <span className="muted">{t('setup.pickSides')}</span>}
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
