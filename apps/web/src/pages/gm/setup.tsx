import { type LibraryEntry, type Lineup, onSide } from '@holmgang/protocol'
import { type FighterId, SIDES } from '@holmgang/rules/engine/side'
import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { LabButton } from '../../lab/button'
import { Shelf } from '../../library/shelf'
import { useGm } from '../../referee/gm'
import type { Terms as SystemTerms } from '../../systems/contract'
import { useScreens } from '../../systems/current'
import { SYSTEM_IDS, systemTitle } from '../../systems/registry'
import { Roller } from '../../table/roller'
import { inOrder } from '../../table/roster'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { ConfirmButton } from '../../ui/dialog'
import { IconButton } from '../../ui/icon-button'
import { Stepper } from '../../ui/numbers'
import { Check, Options } from '../../ui/options'
import { t } from '../../words'
import { Encounters, SaveEncounter } from './encounters'

type Place = 'fight' | 'reserve' | 'out'

/** A side with no more than this is ticked from the start. A larger one is a library to pick from. */
const ONE_PARTY = 6

/** Between fights: the table's fighters, and the terms of the next fight. */
export function Setup({ system }: { system: string }) {
  const { Terms } = useScreens()
  const library = inOrder(useGm().library).filter((entry) => entry.system === system)
  const [places, setPlaces] = useState<Readonly<Record<FighterId, Place>>>({})
  const [terms, setTerms] = useState<SystemTerms>({})

  const [sides, setSides] = useState<NonNullable<Lineup['sides']>>({})
  const parties = SIDES.filter((side) => library.filter(({ sheet }) => sheet.side === side).length <= ONE_PARTY)
  const placeOf = ({ id, sheet }: LibraryEntry) => places[id] ?? (parties.includes(sheet.side) ? 'fight' : 'out')
  const at = (place: Place) => library.filter((entry) => placeOf(entry) === place)
  const fighters = at('fight').map(({ id, sheet }) => ({ id, sheet: onSide({ sides }, id, sheet) }))
  const ids = fighters.map(({ id }) => id)
  const pairs = terms.pairs?.filter(({ between }) => between.every((id) => ids.includes(id)))
  const lineup: Lineup = {
    system,
    fighters: ids,
    reserve: at('reserve').map(({ id }) => id),
    settings: terms.settings,
    pairs,
    sides,
  }
  const isReady = SIDES.every((side) => fighters.some(({ sheet }) => sheet.side === side))

  function place(id: FighterId, where: Place) {
    setPlaces({ ...places, [id]: where })
    setTerms({ settings: terms.settings })
  }

  function cross({ id, sheet }: LibraryEntry) {
    const { [id]: was, ...others } = sides
    setSides(was ? others : { ...others, [id]: sheet.side === 'heroes' ? 'enemies' : 'heroes' })
    setTerms({ settings: terms.settings })
  }

  function load({ fighters: sent, reserve, settings, pairs: paired, sides: crossed = {} }: Lineup) {
    setSides(crossed)
    setPlaces(
      Object.fromEntries(
        library.map(({ id }) => [id, sent.includes(id) ? 'fight' : reserve?.includes(id) ? 'reserve' : 'out']),
      ),
    )
    setTerms({ settings, pairs: paired })
  }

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
          const where = placeOf(entry)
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
        <Terms fighters={isReady ? fighters : []} terms={{ settings: terms.settings, pairs }} onChange={setTerms} />
      </section>
      <Encounters system={system} onLoad={load} />
      <section className="panel row fields">
        <PassDays />
        <Roller />
      </section>
      <div className="panel row start-bar">
        <Button look="primary large" disabled={!isReady} onClick={() => send({ type: 'startFight', ...lineup })}>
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
