import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Countdown, useWaitingText } from '../prompts/waiting'
import { Announcer, Latest } from '../story/latest'
import { useOutcomeText } from '../table/progress'
import { t } from '../words'
import './commentary.css'

interface CommentaryProps {
  fight: FightView
  participants: readonly FighterId[]
  /** Said until something has happened. */
  opening: string
}

/** What a spectator reads under the stage: what has just happened, and who is waited for or has won. */
export function Commentary({ fight, participants, opening }: CommentaryProps) {
  const { played, awaited } = useWaitingText(fight, participants)
  const outcome = useOutcomeText(fight.outcome)
  return (
    <>
      <p className="told">
        <span>
          <Latest about={participants} otherwise={opening} />
        </span>
      </p>
      <p className={outcome ? 'verdict name' : 'verdict muted'} data-side={fight.outcome?.winner}>
        {outcome ?? (fight.paused ? t('watch.paused') : awaited && `${played} ${awaited}`)}{' '}
        <Countdown fight={fight} among={participants} />
      </p>
      <Announcer about={participants} />
    </>
  )
}
