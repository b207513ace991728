import { type FightView, policyOf, type RosterEntry, type TableView } from '@holmgang/protocol'
import { Flag, Menu as MenuIcon } from 'lucide-react'
import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { Aftermath } from '../../aftermath'
import { asPlayer } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { lastAnsweredFor, useWithdrawnNotice } from '../../prompts/answers'
import { useBuzzing } from '../../show/buzz'
import { MuteButton, useSoundPlace } from '../../show/sound/setting'
import { fetchSystem, InSystem, prefetchMatches } from '../../systems/registry'
import { inOrder } from '../../table/roster'
import { latestSeen, send, useTable } from '../../table/store'
import { Button } from '../../ui/button'
import { DialogButton } from '../../ui/dialog'
import { SendButton } from '../../ui/forms/form'
import { toast } from '../../ui/toasts'
import { useAfter } from '../../ui/use-after'
import { later, t } from '../../words'
import { listed } from '../../words/language'
import { phoneName } from '../../words/phone-name'
import { ReviewButton } from '../replay/review-button'
import { Picker } from './picker'
import { FighterTabs, useShownFighter } from './shown-fighter'
import './seat.css'

const Menu = later(() => import('./menu/menu'))
const SomethingElse = later(() => import('./menu/something-else'))
const OwnFighter = later(() => import('./menu/own-fighter'))
const OwnSheets = later(() => import('../../aftermath/own-sheets'))
const Lobby = later(() => import('./match/lobby'))
const Result = later(() => import('./match/result'))
const Absence = later(() => import('../../match/absence'))
const GiveUp = later(() => import('../../match/give-up'))
const Onlooker = later(() => import('./match/onlooker'))
const NightPhone = later(() => import('../night/phone'))
const Opponents = later(() => import('../gauntlet/opponents'))
const GauntletResult = later(() => import('../gauntlet/result'))

/** A match's winner is seen on the stage for this long, before the result takes its place. */
const LAST_BLOW_MS = 1400

/** A phone at the table: first a fighter is picked, and then it is played. */
export function Seat({ view }: { view: TableView }) {
  const [watching, setWatching] = useState(false)
  const own = inOrder(view.roster).filter(({ player }) => player === 'you')
  const { fight, match, night, gauntlet, phone, system } = view
  // One who comes back to the gauntlet has seen how the last fight ended.
  const [leftFight, leaveFight] = useState(fight?.outcome && fight.number)
  useWithdrawnNotice()
  // One who has gone on to watch does not see the lobby.
  const declined = watching && phone?.declined
  useEffect(() => void (declined && toast(t('play.declined', { name: declined }))), [declined])
  useBuzzing()
  useSoundPlace(match ? 'loud' : 'quiet')
  // While the player picks, so that the cards are there at the tap. A failure is told when they are needed.
  useEffect(() => void (fight && fetchSystem(system).catch(() => {})), [fight, system])

  if (night && (own.length === 0 || fight?.called)) {
    return (
      <Frame view={view} title={view.name}>
        <InSystem id={system}>
          <NightPhone view={view} night={night} />
        </InSystem>
      </Frame>
    )
  }
  if (match && gauntlet && (!fight || (own.length > 0 && fight.number === leftFight))) {
    return (
      <InSystem id={system}>
        <Opponents view={view} match={match} gauntlet={gauntlet} />
      </InSystem>
    )
  }
  // These two wait for the system themselves, so that each is fetched beside it.
  if (match && !fight) {
    prefetchMatches(system)
    return <Lobby view={view} match={match} />
  }
  if (match && own.length === 0) {
    fetchSystem(system).catch(() => {})
    return <Onlooker view={view} match={match} />
  }
  if (fight && (own.length > 0 || watching)) {
    return (
      <InSystem id={system}>
        <InFight view={view} fight={fight} own={own} onLeave={() => leaveFight(fight.number)} />
      </InSystem>
    )
  }
  const aftermath = view.aftermath && <Aftermath credentials={asPlayer(view.code ?? '')} />
  return (
    <Frame view={view} title={view.name}>
      {own.length > 0 ? (
        <div className="lobby">
          <h2>{t('play.youPlay', { names: listed(own.map(({ name }) => name)) })}</h2>
          <p className="muted">{t('play.noFight')}</p>
          <Suspense>
            <OwnSheets view={view} />
          </Suspense>
          {aftermath}
        </div>
      ) : (
        <div className="lobby">
          <h2>{t('play.pick')}</h2>
          <Picker />
          {phone?.proposal && <p role="status">{t('play.proposed', { name: phone.proposal.sheet.name })}</p>}
          {phone?.declined && <p role="status">{t('play.declined', { name: phone.declined })}</p>}
          <DialogButton wide title={t('play.ownFighter')} className="button quiet">
            {(close) => (
              <InSystem id={system}>
                <OwnFighter system={system} onDone={close} />
              </InSystem>
            )}
          </DialogButton>
          {fight && (
            <Button look="quiet" onClick={() => setWatching(true)}>
              {t('play.justWatch')}
            </Button>
          )}
          {phone && <small className="muted">{t('play.thisPhone', { name: phoneName(phone.id) })}</small>}
          {aftermath}
        </div>
      )}
    </Frame>
  )
}

interface InFightProps {
  view: TableView
  fight: FightView
  own: readonly RosterEntry[]
  /** From a result in the gauntlet, back to its opponents. */
  onLeave(): void
}

function InFight({ view, fight, own, onLeave }: InFightProps) {
  const { match, gauntlet } = view
  const { Phone, moment } = useScreens()
  const [fighter, show] = useShownFighter(fight, own)
  const status = view.roster[fighter ?? '']?.status
  const isLive = useTable((table) => !!table.fresh)
  const hasSunkIn = useAfter(isLive ? LAST_BLOW_MS : 0, !!fight.outcome)
  const isOver = hasSunkIn && Object.keys(fight.requests).length === 0
  const policy = policyOf(view)
  const [self] = own
  const isWaitedFor = !policy.hasGm && !fight.outcome && fight.requests[self?.id ?? '']?.type !== 'claim'
  const gone = isWaitedFor && Object.values(view.roster).find(({ player }) => player === 'asleep')
  // The phone may have moved on to another fighter since the slip.
  const oops = (shown: string) => {
    const slipped = own.find(({ id }) => id === lastAnsweredFor())?.id ?? shown
    show(slipped)
    return send({ type: 'ask', fight: fight.number, fighter: slipped, request: { type: 'undo' }, seen: latestSeen() })
  }
  const tools = fighter && status && (
    <>
      {policy.undo !== 'nobody' && (
        <SendButton look="quiet" onSend={() => oops(fighter)}>
          {t('play.oops')}
        </SendButton>
      )}
      {fight.outcome ? (
        !match && <ReviewButton credentials={asPlayer(view.code ?? '')} fight={fight} own={fighter} />
      ) : policy.yield === 'player' ? (
        <DialogButton
          key={fight.number}
          title={t('play.giveUp')}
          label={t('play.giveUp')}
          face={<Flag size={20} />}
          className="button quiet"
        >
          {(close) => <GiveUp view={view} fight={fight} fighter={fighter} onDone={close} />}
        </DialogButton>
      ) : (
        status === 'standing' && (
          <DialogButton title={t('play.somethingElse')} className="button quiet">
            {(close) => <SomethingElse fight={fight.number} fighter={fighter} onDone={close} />}
          </DialogButton>
        )
      )}
    </>
  )
  return (
    <Frame view={view} title={moment(fight.scene, fighter)} fighter={fighter} tools={tools}>
      {own.length > 1 && <FighterTabs fight={fight} own={own} shown={fighter} onShow={show} />}
      {!(match && self && isOver) ? (
        <Phone key={fight.number} fight={fight} fighter={fighter} />
      ) : gauntlet ? (
        <GauntletResult view={view} match={match} fight={fight} own={self} gauntlet={gauntlet} onLeave={onLeave} />
      ) : (
        <Result view={view} match={match} fight={fight} own={self} />
      )}
      <Suspense>{gone && self && <Absence fight={fight} own={self} gone={gone} />}</Suspense>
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
        <h1 className="two-lines">{title}</h1>
        {tools}
        {view.match && <MuteButton />}
        <DialogButton
          title={`${view.name} · ${view.code}`}
          label={t('play.menu')}
          className="button quiet"
          face={<MenuIcon size={22} />}
        >
          {(close) => (
            <InSystem id={view.system}>
              <Menu view={view} fighter={fighter} onDone={close} />
            </InSystem>
          )}
        </DialogButton>
      </header>
      {children}
    </main>
  )
}
