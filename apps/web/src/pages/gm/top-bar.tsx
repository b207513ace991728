import type { FightView, TableView } from '@holmgang/protocol'
import { Link } from 'wouter'
import { gmKeyOf } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { LabButton } from '../../lab/button'
import { Shelf } from '../../library/shelf'
import { BackdropPicker } from '../../looks/backdrop-picker'
import { MuteButton } from '../../show/sound/setting'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { useUnfinished } from '../../table/unfinished'
import { Button } from '../../ui/button'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { useKeys } from '../../ui/keys'
import { t } from '../../words'
import { FightsButton } from '../replay/fights-button'
import { Phones } from './phones'
import { OddsSwitch, TableMenu } from './table-menu'
import { Tempo } from './tempo'

export function TopBar({ table, view }: { table: string; view: TableView }) {
  return (
    <header className="row gm-top">
      <Link href="/" className="name">
        Holmgang
      </Link>
      <h1>{view.name}</h1>
      {view.fight && <FightTools fight={view.fight} />}
      {view.fight && <LabButton subject="fight" />}
      <FightsButton credentials={{ role: 'gm', table, key: gmKeyOf(table) }} />
      <DialogButton title={t('phones.title')}>
        <Phones />
      </DialogButton>
      <DialogButton title={t('gm.table')}>
        <TableMenu table={table} name={view.name} />
      </DialogButton>
      <MuteButton />
      {view.fight && <EndFight fight={view.fight} />}
    </header>
  )
}

function FightTools({ fight }: { fight: FightView }) {
  const { Rules, Settings } = useScreens()
  const pause = () => send({ type: 'pause', fight: fight.number, paused: !fight.paused })
  useKeys({ p: pause })
  return (
    <>
      <Button look={fight.paused ? 'primary' : ''} aria-keyshortcuts="P" onClick={pause}>
        {t(fight.paused ? 'resume' : 'pause')}
      </Button>
      <DialogButton title={t('library.title')} wide>
        <Reinforcements fight={fight} />
      </DialogButton>
      <DialogButton title={t('gm.settings')} wide>
        <OddsSwitch />
        <Settings fight={fight} />
        <Tempo />
        <BackdropPicker />
      </DialogButton>
      <DialogButton title={t('rules')} wide>
        <Rules />
      </DialogButton>
    </>
  )
}

function EndFight({ fight }: { fight: FightView }) {
  const unfinished = useUnfinished(fight)
  return (
    <ConfirmButton
      className="button quiet"
      title={t('gm.endFight')}
      warning={t('gm.endFightWarning')}
      details={unfinished}
      onConfirm={() => send({ type: 'closeFight', fight: fight.number })}
    />
  )
}

function Reinforcements({ fight: { number: fight, system } }: { fight: FightView }) {
  const roster = useRoster()
  return (
    <Shelf system={system}>
      {({ id: fighter, sheet: { name } }, label) => {
        const { status, reserved = false } = roster[fighter] ?? {}
        return (
          <>
            {label}
            {status ? (
              <small className="muted">{t('library.inFight')}</small>
            ) : (
              <>
                <Button
                  aria-pressed={reserved}
                  aria-label={t('library.reserveNamed', { name })}
                  onClick={() => send({ type: 'reserve', fight, fighter, reserved: !reserved })}
                >
                  {t('library.reserve')}
                </Button>
                <Button
                  aria-label={t('gm.bringIn', { name })}
                  onClick={() => send({ type: 'bringIn', fight, fighter })}
                >
                  {t('fighter.bringIn')}
                </Button>
              </>
            )}
          </>
        )
      }}
    </Shelf>
  )
}
