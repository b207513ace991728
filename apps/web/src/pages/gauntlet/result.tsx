import type { GauntletView } from '@holmgang/protocol'
import { asPlayer } from '../../browser/visits'
import { useMatches } from '../../match/duellists'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { SendButton } from '../../ui/forms/form'
import Result, { type ResultProps } from '../play/match/result'
import { ReviewButton } from '../replay/review-button'
import { Habit } from './habit'
import { t } from './words'

export { loadWords } from './words'

interface GauntletResultProps extends ResultProps {
  gauntlet: GauntletView
  onLeave(): void
}

/** The end of a match in the gauntlet, with what is known of the habit, and the way on. */
export default function GauntletResult({ gauntlet: { facing, scores }, onLeave, ...result }: GauntletResultProps) {
  const opponent = useMatches().gauntlet.find(({ id }) => id === facing)
  const hasWon = result.fight.outcome?.winner === result.own.side
  if (!opponent) return <Result {...result} />
  return (
    <Result {...result}>
      <Habit opponent={opponent} score={scores[opponent.id]} />
      <div className="match-actions lesser">
        <ReviewButton credentials={asPlayer(result.view.code ?? '')} fight={result.fight} own={result.own.id} />
        {!hasWon && <Button onClick={onLeave}>{t('opponents')}</Button>}
      </div>
      <div className="match-actions">
        {hasWon ? (
          <Button look="lit" onClick={onLeave}>
            {t('onward')}
          </Button>
        ) : (
          <SendButton look="lit" onSend={() => send({ type: 'takeOn', opponent: opponent.id })}>
            {t('tryAgain')}
          </SendButton>
        )}
      </div>
    </Result>
  )
}
