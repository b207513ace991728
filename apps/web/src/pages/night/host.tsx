import type { NightView, TableView } from '@holmgang/protocol'
import { drawnIn, matchOn } from '@holmgang/protocol/night'
import { addressOf, watchPath } from '../../browser/addresses'
import { asGm } from '../../browser/visits'
import { nameIn } from '../../night/titles'
import { t } from '../../night/words'
import { useSoundPlace } from '../../show/sound/setting'
import { isLocal, OriginSelect, useOrigins } from '../../table/origins'
import { send, useGm } from '../../table/store'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { SendButton } from '../../ui/forms/form'
import { Options } from '../../ui/forms/options'
import { t as app } from '../../words'
import { TableMenu } from '../gm/table-menu'
import { Watching } from '../watch/watch'
import { AdmitButton, Players, Results, SkipButton } from './players'
import { Start } from './start'
import './host.css'

export { loadWords } from '../../night/words'

interface HostProps {
  table: string
  view: TableView
  night: NightView
}

/** The television, with the host's few controls under it. The night goes on without them. */
export default function Host({ table, view, night }: HostProps) {
  const { fight } = view
  useSoundPlace('loud')
  const absent = matchOn(night)?.between.find((id) => night.away.includes(id) && !fight?.outcome)
  const late = fight && Object.keys(night.entrants).find((id) => !drawnIn(night).includes(id))
  return (
    <Watching view={view} credentials={asGm(table)}>
      <div className="host-tools">
        {!night.plan && (
          <DialogButton title={t('host.start')} className="button primary">
            {(close) => <Start night={night} onDone={close} />}
          </DialogButton>
        )}
        {fight && (
          <SendButton
            look={fight.paused ? 'primary' : ''}
            onSend={() => send({ type: 'pause', fight: fight.number, paused: !fight.paused })}
          >
            {app(fight.paused ? 'resume' : 'pause')}
          </SendButton>
        )}
        <DialogButton title={t('host.players')}>
          <Players night={night} isOn={!!fight} />
        </DialogButton>
        {night.plan && (
          <DialogButton title={t('host.results')}>
            <Results night={night} />
          </DialogButton>
        )}
        <DialogButton title={t('host.menu')}>
          <HostMenu table={table} view={view} />
        </DialogButton>
        {absent ? (
          <SkipButton key={absent} isNamed id={absent} name={nameIn(night, absent)} />
        ) : (
          late && <AdmitButton isNamed id={late} name={nameIn(night, late)} />
        )}
      </div>
    </Watching>
  )
}

/** In ms. Every wait of the night is a multiple of it. */
const PACES = { calm: 5500, brisk: 3000, flat: 300 } as const
const PACE_NAMES = Object.keys(PACES) as (keyof typeof PACES)[]

function HostMenu({ table, view }: Omit<HostProps, 'night'>) {
  const { tempo, watchPass } = useGm()
  const { origin } = useOrigins()
  return (
    <>
      <Options
        label={t('host.pace')}
        options={PACE_NAMES}
        value={PACE_NAMES.find((name) => PACES[name] === tempo.pace)}
        titleOf={(name) => t(`host.paces.${name}`)}
        onChange={(name) => send({ type: 'setTempo', ...tempo, pace: PACES[name] })}
      />
      <p>
        <a href={addressOf(watchPath(table, watchPass), origin)} target="_blank" rel="noreferrer">
          {t('host.television')}
        </a>
        <br />
        <span className="muted">{isLocal(origin) ? app('invite.localOnly') : t('host.televisionAbout')}</span>
      </p>
      <OriginSelect />
      {view.fight && (
        <div className="row">
          <ConfirmButton
            title={t('host.end')}
            warning={t('host.endWarning')}
            onConfirm={() => send({ type: 'endNight' })}
          />
        </div>
      )}
      <TableMenu table={table} name={view.name} />
    </>
  )
}
