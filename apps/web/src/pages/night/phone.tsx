import type { FightView, NightView, TableView } from '@holmgang/protocol'
import {
  drawnIn,
  type EntrantId,
  matchOn,
  type NightMatch,
  pairingsOf,
  rankingOf,
  resultsOf,
} from '@holmgang/protocol/night'
import { SIDES } from '@holmgang/rules/engine'
import { Suspense, useState } from 'react'
import { asPlayer } from '../../browser/visits'
import { useScreens } from '../../contract/screens'
import { Backdrop } from '../../figures/arena'
import { Portrait } from '../../figures/portrait'
import { colouredBy, useDuellist } from '../../match/duellists'
import { Podium, winnerText } from '../../night/podium'
import { RoomSays } from '../../night/room'
import { Entrants, Leaderboard, Standings } from '../../night/standings'
import { matchTitle, nameIn } from '../../night/titles'
import { t } from '../../night/words'
import { SecondsLeft } from '../../prompts/waiting'
import { inOrder } from '../../table/roster'
import { send, useSent } from '../../table/store'
import { Fight, Television } from '../../television/television'
import { ConfirmButton, DialogButton } from '../../ui/dialog'
import { Options } from '../../ui/forms/options'
import { t as app, later } from '../../words'
import { FightsButton } from '../replay/fights-button'
import { Entry } from './entry'
import './phone.css'

export { loadWords } from '../../night/words'

const Review = later(() => import('../replay/review'))

interface NightProps {
  view: TableView
  night: NightView
}

/** A phone at a club night, whenever it is not playing a match. */
export default function NightPhone({ view, night }: NightProps) {
  const { fight, phone } = view
  const own = phone?.entrant
  const isOver = !!night.plan && !fight
  const match = matchOn(night)
  if (!own && !isOver) return <Entry night={night} />
  if (own && fight && match?.between.includes(own)) return <Called night={night} fight={fight} own={own} />

  return (
    <div className="night-phone">
      {isOver ? (
        <section className="own-podium firelit">
          <Backdrop place="hall" cheering />
          <h2>{winnerText(night)}</h2>
          <Podium night={night} />
        </section>
      ) : (
        <OwnState night={night} own={own as EntrantId} />
      )}
      {match && <Prediction night={night} match={match} counted={phone?.predicted} />}
      {night.plan ? <Lists view={view} night={night} /> : <Entrants night={night} own={own} />}
      <div className="row">
        {own && <OwnReview view={view} night={night} own={own} />}
        {night.plan && <FightsButton credentials={asPlayer(view.code ?? '')} />}
        {!isOver && <OwnTools night={night} own={own as EntrantId} />}
      </div>
    </div>
  )
}

function stateOf(night: NightView, own: EntrantId) {
  if (!night.plan) return 'entered'
  if (!drawnIn(night).includes(own)) return 'late'
  if (night.entrants[own]?.withdrawn) return 'withdrawn'
  if (!rankingOf(night).some(({ id, isIn }) => id === own && isIn)) return 'out'
  // Whoever wins the match that is on, the pair after it is mostly the same.
  const match = matchOn(night)
  const isNext = match?.between.every((winner) =>
    pairingsOf({ ...night, matches: { ...night.matches, [match.number]: { ...match, winner } } })[0]?.includes(own),
  )
  return isNext ? 'next' : 'waiting'
}

function OwnState({ night, own }: { night: NightView; own: EntrantId }) {
  const duellist = useDuellist(night.entrants[own]?.duellist)
  const state = stateOf(night, own)
  return (
    <section className="own-state panel" style={colouredBy(duellist)} data-state={state}>
      <Portrait fighter={duellist.wearer} of="head" />
      <div role="status">
        <h2>{t(`own.${state}`)}</h2>
        <p className="muted">{t(`own.${state}About`)}</p>
      </div>
    </section>
  )
}

function Called({ night, fight, own }: { night: NightView; fight: FightView; own: EntrantId }) {
  const { between } = matchOn(night) as NightMatch
  const rival = between.find((id) => id !== own)
  const [ours, theirs] = [
    useDuellist(night.entrants[own]?.duellist),
    useDuellist(night.entrants[rival ?? '']?.duellist),
  ]
  return (
    <section className="called firelit" role="alert">
      <h2>{t('own.called')}</h2>
      <p>{t('own.calledAbout', { round: matchTitle(night), name: nameIn(night, rival) })}</p>
      <div>
        <Portrait fighter={ours.wearer} of="whole" />
        <Portrait fighter={theirs.wearer} of="whole" facing={-1} />
      </div>
      <p>
        <b>{theirs.arms}.</b> {theirs.about}
      </p>
      {fight.beatAt ? <SecondsLeft until={fight.beatAt} /> : <b className="countdown">{t('call.paused')}</b>}
    </section>
  )
}

interface PredictionProps {
  night: NightView
  match: NightMatch
  /** The prediction that the server has. */
  counted: EntrantId | undefined
}

function Prediction({ night, match, counted }: PredictionProps) {
  const predicted = useSent('predict', ({ fight }) => fight === match.number)?.winner ?? counted
  const isOpen = night.predicting !== undefined
  const ownText = predicted ? t('predictions.own', { name: nameIn(night, predicted) }) : ''
  return (
    <fieldset className="prediction" disabled={!isOpen}>
      <legend className="caption">
        {matchTitle(night)} · {isOpen ? t('predictions.ask') : t('live')}
      </legend>
      {match.between.map((id, at) => (
        <Choice key={id} night={night} id={id} at={at} isPicked={id === predicted} match={match.number} />
      ))}
      <small className="muted" role="status">
        {ownText} {t(isOpen ? 'predictions.change' : 'predictions.closed')}
      </small>
      <RoomSays night={night} />
    </fieldset>
  )
}

function Choice(props: { night: NightView; id: EntrantId; at: number; match: number; isPicked: boolean }) {
  const { night, id, at, match, isPicked } = props
  const duellist = useDuellist(night.entrants[id]?.duellist)
  return (
    <button
      type="button"
      data-side={SIDES[at]}
      aria-pressed={isPicked}
      onClick={() => send({ type: 'predict', fight: match, winner: id })}
    >
      <Portrait fighter={duellist.wearer} of="head" facing={at === 0 ? 1 : -1} />
      <span className="name two-lines">{nameIn(night, id)}</span>
    </button>
  )
}

type Tab = 'standings' | 'predictions' | 'watch'

function Lists({ view: { fight, phone }, night }: NightProps) {
  const [picked, setPicked] = useState<Tab>('standings')
  const tab = picked === 'watch' && !fight ? 'standings' : picked
  const titles = {
    standings: t(night.plan?.format === 'knockout' ? 'bracket' : 'standings'),
    predictions: t('predictions.title'),
    watch: t('watch'),
  }
  return (
    <>
      <Options<Tab>
        hideLabel
        label={t('tabs')}
        options={fight ? ['standings', 'predictions', 'watch'] : ['standings', 'predictions']}
        value={tab}
        titleOf={(each) => titles[each]}
        onChange={setPicked}
      />
      {tab === 'standings' && <Standings night={night} own={phone?.entrant} />}
      {tab === 'predictions' && <Leaderboard night={night} own={phone?.entrant} />}
      {tab === 'watch' && fight && (
        <Suspense>
          <Television>
            <Fight key={fight.number} fight={fight} title={matchTitle(night)} isNew={false} />
          </Television>
        </Suspense>
      )}
    </>
  )
}

/** A result is on the screen for a few seconds only, so the review of one's latest match is here. */
function OwnReview({ view: { code = '', roster }, night, own }: NightProps & { own: EntrantId }) {
  const { coach } = useScreens()
  const match = resultsOf(night).findLast(({ between, score }) => score && between.includes(own))
  if (!match || !coach) return null
  // Not by side: once the night is over there is no fight, and both are heroes again.
  const fighter = inOrder(roster)[match.between.indexOf(own)]
  return (
    <DialogButton title={app('review')}>
      <Review credentials={asPlayer(code)} fight={match.number} own={fighter?.id} />
    </DialogButton>
  )
}

function OwnTools({ night, own }: { night: NightView; own: EntrantId }) {
  if (['out', 'withdrawn'].includes(stateOf(night, own))) return null
  return (
    <>
      <DialogButton title={t('enter.change')} className="button quiet">
        {(close) => <Entry night={night} entrant={night.entrants[own]} onDone={close} />}
      </DialogButton>
      <ConfirmButton
        title={t('leave.title')}
        warning={t('leave.warning')}
        className="button quiet"
        onConfirm={() => send({ type: 'withdraw', entrant: own })}
      />
    </>
  )
}
