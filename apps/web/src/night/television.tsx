import { type FightView, LIMITS, type NightView, type TableView } from '@holmgang/protocol'
import { drawnIn, filled, leaderboardOf, matchOn } from '@holmgang/protocol/night'
import { SIDES } from '@holmgang/rules/engine'
import type { CSSProperties, ReactNode } from 'react'
import { Backdrop } from '../figures/arena'
import { useMatches } from '../match/duellists'
import { SecondsLeft } from '../prompts/waiting'
import { Invitation } from '../television/invitation'
import { Screen } from '../television/screen'
import { Fight } from '../television/television'
import { isFolded, Tree } from './bracket'
import { Entrant } from './entrant'
import { Podium, winnerText } from './podium'
import { RoomSays } from './room'
import { Entrants, Leaderboard, Standings } from './standings'
import { matchTitle } from './titles'
import { t } from './words'
import './television.css'

export { loadWords } from './words'

interface NightProps {
  view: TableView
  night: NightView
}

/** What the room watches at a club night: who has come, the bracket before each match, the match, and the podium. */
export default function NightShow({ view, night }: NightProps) {
  const { fight } = view
  if (!night.plan) return <Gathering view={view} night={night} />
  if (!fight) return <Prizes night={night} />
  if (fight.called || fight.paused === 'gm') return <Between view={view} night={night} fight={fight} />
  return (
    <Fight key={fight.number} fight={fight} title={matchTitle(night)} isNew={night.predicting !== undefined}>
      <RoomSays night={night} />
    </Fight>
  )
}

const LEADERS_SHOWN = 3

interface BoardProps extends NightProps {
  about: string
  /** The list needs the whole width, and leaves room for the code in its middle. */
  isWide?: boolean
  footer?: ReactNode
  children: ReactNode
}

function Board({ view: { name, code }, night, about, isWide, footer, children }: BoardProps) {
  const count = Object.keys(night.entrants).length
  return (
    <Screen name={isWide ? 'night-board wide' : 'night-board'}>
      <Backdrop place="hall" />
      <header>
        <h1 className="name">{name}</h1>
        <p>{about}</p>
      </header>
      {code && <Invitation code={code} />}
      {leaderboardOf(night).length > 0 && <Leaderboard night={night} most={LEADERS_SHOWN} />}
      <div className="night-list" style={{ '--count': count } as CSSProperties}>
        {children}
      </div>
      {footer}
    </Screen>
  )
}

function Gathering({ view, night }: NightProps) {
  const count = Object.keys(night.entrants).length
  return (
    <Board view={view} night={night} about={count > 0 ? t('lobby.count', { count, most: LIMITS.entrants.most }) : ''}>
      {count > 0 ? <Entrants night={night} /> : <p className="nobody">{t('lobby.empty')}</p>}
    </Board>
  )
}

function Between({ view, night, fight }: NightProps & { fight: FightView }) {
  const { plan } = night
  const terms = useMatches().terms.find(({ id }) => id === view.match?.terms)
  const final = plan?.format === 'knockout' && filled(night, plan.bracket)
  const about = [plan && t(`format.${plan.format}`), terms?.title, t('fighting', { count: drawnIn(night).length })]
  return (
    <Board
      view={view}
      night={night}
      about={about.join(' · ')}
      isWide={final && isFolded(final)}
      footer={<Call night={night} fight={fight} />}
    >
      {final && <Tree night={night} final={final} />}
      <div className="listed">
        <Standings night={night} />
      </div>
    </Board>
  )
}

function Call({ night, fight }: { night: NightView; fight: FightView }) {
  const { predicting, entrants } = night
  return (
    <div className="call" role="status">
      <p>
        <b className="caption">{t(fight.paused ? 'call.paused' : 'call.next')}</b>
        {matchTitle(night)}
      </p>
      {matchOn(night)?.between.map((id, at) => (
        <Entrant key={id} entrant={entrants[id]} data-side={SIDES[at]} />
      ))}
      <p>
        {fight.beatAt && <SecondsLeft until={fight.beatAt} />}
        {predicting !== undefined && (
          <span>
            {t('call.predict')} {predicting > 0 && t('call.count', { count: predicting })}
          </span>
        )}
      </p>
    </div>
  )
}

const LEADERS_AT_THE_END = 8

function Prizes({ night }: { night: NightView }) {
  return (
    <Screen name="prizes">
      <Backdrop place="hall" cheering />
      <h1>{winnerText(night)}</h1>
      <Podium night={night} />
      {leaderboardOf(night).length > 0 && <Leaderboard night={night} most={LEADERS_AT_THE_END} />}
    </Screen>
  )
}
