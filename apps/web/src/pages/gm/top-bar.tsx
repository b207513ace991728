import type { FightView, TableView } from '@holmgang/protocol'
import { Link } from 'wouter'
import { useScreens } from '../../contract/screens'
import { BackdropPicker } from '../../looks/backdrop-picker'
import { MuteButton } from '../../show/sound/setting'
import { send } from '../../table/store'
import { useUnfinished } from '../../table/unfinished'
import { Button } from '../../ui/button'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { useKeys } from '../../ui/keys'
import { t } from '../../words'
import { GmMenu } from './menu'
import { OddsSwitch } from './table-menu'
import { Tempo } from './tempo'

export function TopBar({ table, view }: { table: string; view: TableView }) {
  return (
    <header className="row gm-top">
      <Link href="/" className="name">
        Holmgang
      </Link>
      <h1>{view.name}</h1>
      {view.fight && <FightTools fight={view.fight} />}
      {view.fight && <EndFight fight={view.fight} />}
      <MuteButton />
      <GmMenu table={table} view={view} />
    </header>
  )
}

function FightTools({ fight }: { fight: FightView }) {
  const { Settings } = useScreens()
  const pause = () => send({ type: 'pause', fight: fight.number, paused: !fight.paused })
  useKeys({ p: pause })
  return (
    <>
      <Button look={fight.paused ? 'primary' : ''} aria-keyshortcuts="P" onClick={pause}>
        {t(fight.paused ? 'resume' : 'pause')}
      </Button>
      <DialogButton className="button quiet" title={t('gm.settings')} wide>
        <OddsSwitch />
        <Settings fight={fight} />
        <Tempo />
        <BackdropPicker />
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
