import { type FightView, type MatchView, policyOf, type RosterEntry, type TableView } from '@holmgang/protocol'
import type { PropsWithChildren } from 'react'
import { asPlayer } from '../../../browser/visits'
import { Portrait } from '../../../figures/portrait'
import Again from '../../../match/again'
import { colouredBy, useDuellist, useMatches } from '../../../match/duellists'
import { t } from '../../../match/words'
import { useHighlights } from '../../../stage/use-highlights'
import { LatestPanel } from '../../../story/latest-panel'
import { inOrder } from '../../../table/roster'
import { send } from '../../../table/store'
import { DialogButton } from '../../../ui/dialog'
import { useEntrance } from '../../../ui/entrance'
import { SendButton } from '../../../ui/forms/form'
import { t as app } from '../../../words'
import { FightsButton } from '../../replay/fights-button'
import { ReviewButton } from '../../replay/review-button'
import './result.css'

export { loadWords } from '../../../match/words'

export interface ResultProps {
  view: TableView
  match: MatchView
  fight: FightView
  own: RosterEntry
}

/**
 * The end of a match, for one who played it: who won and how, the running score, and the way to another.
 * Where there are no rematches, `children` give the way on.
 */
export default function Result({ view, match, fight, own, children }: PropsWithChildren<ResultProps>) {
  const { Tableau, score, ending } = useMatches()
  const roster = inOrder(view.roster)
  const rival = roster.find((other) => other !== own) ?? own
  const winner = fight.outcome?.winner
  const verdict = !winner ? 'draw' : winner === own.side ? 'victory' : 'defeat'
  const bouts = score(fight.scene)
  const hasRematches = policyOf(view).rematch !== 'nobody'
  const { wins } = match
  const boast = useHighlights().findLast(({ fighter }) => fighter === own.id)
  const entrance = useEntrance(':scope > *')

  return (
    <div ref={entrance} className="match-result" data-verdict={verdict}>
      <div className="tableau firelit">
        <Tableau fight={fight} left={own.side} />
        <hgroup>
          <h2>{t(`result.${verdict}`)}</h2>
          <p>{ending(fight.scene)}</p>
        </hgroup>
      </div>
      <div className="final-score">
        <Contestant entry={own} match={match} />
        <p>
          <b data-side={own.side}>{bouts[own.side]}</b>–<b data-side={rival.side}>{bouts[rival.side]}</b>
          {hasRematches && wins.heroes + wins.enemies > 1 && (
            <small className="muted">{t('result.matches', { own: wins[own.side], other: wins[rival.side] })}</small>
          )}
        </p>
        <Contestant
          entry={{ ...rival, name: roster.length > 2 ? `${rival.name} +${roster.length - 2}` : rival.name }}
          match={match}
        />
      </div>
      {boast && (
        <p className="boast two-lines" data-side={own.side}>
          <span className="muted">{t('result.best')}</span> <b className="name">{boast.title}.</b> {boast.text}
        </p>
      )}
      <LatestPanel about={roster.map(({ id }) => id)} otherwise="" />
      {hasRematches && <Rematch view={view} match={match} fight={fight} own={own} rival={rival} />}
      {children}
    </div>
  )
}

function Rematch({ view, match, fight, own, rival }: ResultProps & { rival: RosterEntry }) {
  const [hasAsked, isAsked] = [fight.rematch?.includes(own.id), fight.rematch?.includes(rival.id)]
  const credentials = asPlayer(view.code ?? '')
  const news = rival.player === 'asleep' ? 'gone' : hasAsked ? 'waiting' : isAsked ? 'wanted' : undefined
  return (
    <>
      <p role="status" className="awaiting">
        {news && t(`rematch.${news}`, { name: rival.name })}
      </p>
      <div className="match-actions lesser">
        <ReviewButton credentials={credentials} fight={fight} own={own.id} />
        <DialogButton title={t('rematch.newPick')}>
          {(close) => <Again view={view} match={match} fight={fight} title={app('rematch')} onDone={close} />}
        </DialogButton>
        <FightsButton asIcon credentials={credentials} />
      </div>
      <div className="match-actions">
        <SendButton look="lit" disabled={hasAsked} onSend={() => send({ type: 'rematch', fight: fight.number })}>
          {app('rematch')}
        </SendButton>
      </div>
    </>
  )
}

function Contestant({ entry: { id, name, side }, match }: { entry: RosterEntry; match: MatchView }) {
  const pick = match.picks[id]
  const duellist = useDuellist(pick?.duellist)
  return (
    <span className="contestant" data-side={side} style={pick && colouredBy(duellist)}>
      <Portrait fighter={id} of="head" />
      <span className="name">{name}</span>
    </span>
  )
}
