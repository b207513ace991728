import type { FightView, RosterEntry, TableView } from '@holmgang/protocol'
import { Menu } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Announcer } from '../../story/latest'
import { useScreens } from '../../systems/current'
import { InSystem } from '../../systems/registry'
import { nextPrompt } from '../../table/answers'
import { useWithdrawnNotice } from '../../table/withdrawn'
import { DialogButton } from '../../ui/dialog'
import { t } from '../../words'
import { listed } from '../../words/language'
import { Picker } from './picker'
import { SeatMenu } from './seat-menu'
import './seat.css'

/** A phone at the table: first a fighter is picked, and then it is played. */
export function Seat({ view }: { view: TableView }) {
  const [watching, setWatching] = useState(false)
  const own = Object.values(view.roster).filter(({ player }) => player === 'you')
  useWithdrawnNotice()

  if (view.fight && (own.length > 0 || watching)) {
    return (
      <InSystem id={view.fight.system}>
        <InFight view={view} fight={view.fight} own={own} />
      </InSystem>
    )
  }
  return (
    <Frame view={view} title={view.name}>
      {own.length > 0 ? (
        <div className="lobby">
          <h2>{t('play.youPlay', { names: listed(own.map(({ name }) => name)) })}</h2>
          <p className="muted">{t('play.noFight')}</p>
        </div>
      ) : (
        <div className="lobby">
          <h2>{t('play.pick')}</h2>
          <Picker />
          {view.fight && (
            <button type="button" className="button quiet" onClick={() => setWatching(true)}>
              {t('play.justWatch')}
            </button>
          )}
        </div>
      )}
    </Frame>
  )
}

function InFight({ view, fight, own }: { view: TableView; fight: FightView; own: readonly RosterEntry[] }) {
  const { Phone, Rules, moment } = useScreens()
  // A phone that holds several fighters shows the one whose move it is.
  const fighter = (nextPrompt(fight.prompts) ?? fight.prompts.at(-1))?.fighter ?? own[0]?.id
  const rules = (
    <DialogButton title={t('rules')} className="button quiet">
      <Rules />
    </DialogButton>
  )
  return (
    <Frame view={view} title={moment(fight.scene, fighter)} fighter={fighter} tools={rules}>
      <Phone key={fight.number} fight={fight} fighter={fighter} />
      <Announcer />
    </Frame>
  )
}

interface FrameProps {
  view: TableView
  title: string
  fighter?: string | undefined
  tools?: ReactNode
  children: ReactNode
}

function Frame({ view, title, fighter, tools, children }: FrameProps) {
  return (
    <main className="seat" data-side={fighter && view.roster[fighter]?.side}>
      <header>
        <h1>{title}</h1>
        {tools}
        <DialogButton
          title={view.name}
          label={t('play.menu', { code: view.code ?? '' })}
          className="button quiet"
          face={
            <>
              {view.code} <Menu size={20} />
            </>
          }
        >
          {(close) => <SeatMenu onDone={close} />}
        </DialogButton>
      </header>
      {children}
    </main>
  )
}
