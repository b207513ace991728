import type { GauntletView, MatchView, TableView } from '@holmgang/protocol'
import { ChevronDown, Trophy } from 'lucide-react'
import { useState } from 'react'
import type { DuellistCard, OpponentCard } from '../../contract/screens'
import { Arena } from '../../figures/arena'
import { Portrait } from '../../figures/portrait'
import { Still } from '../../figures/still'
import { colouredBy, useDuellist, useMatches } from '../../match/duellists'
import { MatchPage } from '../../match/page'
import { Picker, usePick } from '../../match/picker'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { DialogButton } from '../../ui/dialog'
import { Form, SendButton } from '../../ui/forms/form'
import { listed } from '../../words/language'
import { Habit } from './habit'
import { Tiles } from './tiles'
import { t } from './words'
import './opponents.css'

export { loadWords } from './words'

interface OpponentsProps {
  view: TableView
  match: MatchView
  gauntlet: GauntletView
}

/** Between the gauntlet's fights: how far the player has come, whom to fight next, and as whom. */
export default function Opponents({ view, match, gauntlet: { facing, scores } }: OpponentsProps) {
  const { gauntlet: opponents } = useMatches()
  const own = Object.values(view.roster).find(({ player }) => player === 'you')
  const picking = usePick(0, Object.values(match.picks)[0])
  const duellist = useDuellist(picking.pick.duellist)
  const next = opponents.find(({ id }) => !scores[id]?.wins)
  const [pickedId, pick] = useState(next?.id ?? facing)
  const opponent = (opponents.find(({ id }) => id === pickedId) ?? opponents[0]) as OpponentCard
  const score = scores[opponent.id]

  return (
    <MatchPage title={t('title')}>
      <div className="gauntlet">
        <Meeting duellist={duellist} opponent={opponent} isFinished={!next} />
        <hgroup aria-live="polite">
          <h2>{opponent.title}</h2>
          <p className="muted">
            {t('place', { place: opponents.indexOf(opponent) + 1, all: opponents.length })}
            {score && score.wins + score.losses > 0 && ` · ${t('score', { ...score })}`}
          </p>
        </hgroup>
        <Habit opponent={opponent} score={score} />
        <Tiles scores={scores} picked={opponent} onPick={pick} />
        {own ? (
          <div className="match-actions" style={colouredBy(duellist)}>
            <DialogButton
              title={t('change')}
              label={t('changeFrom', { name: duellist.title })}
              className="button own-duellist"
              face={
                <>
                  <Portrait fighter={duellist.wearer} of="head" />
                  <span className="name">{duellist.title}</span>
                  <ChevronDown size={16} />
                </>
              }
            >
              {(close) => (
                <Form className="match-form" onSend={close}>
                  <Picker {...picking} />
                  <Button type="submit" look="lit">
                    {t('choose', { name: duellist.title })}
                  </Button>
                </Form>
              )}
            </DialogButton>
            <SendButton look="lit" onSend={() => send({ type: 'takeOn', opponent: opponent.id, pick: picking.pick })}>
              {t(score?.wins ? 'fightAgain' : 'fight')}
            </SendButton>
          </div>
        ) : (
          <p className="awaiting">{t('watching')}</p>
        )}
      </div>
    </MatchPage>
  )
}

/** In stage units: between the player and one opponent, and between those of a band. */
const GAP = 270
const BAND_GAP = 170

function Meeting(props: { duellist: DuellistCard; opponent: OpponentCard; isFinished: boolean }) {
  const { duellist, opponent, isFinished } = props
  const { wearers, backdrop } = opponent
  const label = t('scene', { name: duellist.title, others: listed(wearers.map(({ name }) => name)) })
  const banner = isFinished && (
    <p className="gauntlet-run">
      <Trophy size={20} /> {t('finished')}
    </p>
  )
  return (
    <Arena label={label} place={backdrop} cheering={isFinished} overlay={banner}>
      <Still kit={{ wearer: duellist.wearer }} side="heroes" facing={1} gap={GAP} />
      {wearers.map((wearer, at) => (
        <Still
          key={wearer.name}
          kit={{ wearer }}
          side="enemies"
          facing={-1}
          gap={GAP + ((wearers.length - 1) / 3 - at) * BAND_GAP}
        />
      ))}
    </Arena>
  )
}
