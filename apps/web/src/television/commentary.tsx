import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Countdown, useWaitingText } from '../prompts/waiting'
import { Announcer, Latest } from '../story/latest'
import { useOutcomeText } from '../table/progress'
import { t } from '../words'
import './commentary.css'

interface CommentaryProps {
  fight: FightView
  company: readonly FighterId[]
  /** Said until something has happened. */
  opening: string
}

/** What a spectator reads under the stage: what has just happened, and who is waited for or has won. */
export function Commentary({ fight, company, opening }: CommentaryProps) {
  const { played, awaited } = useWaitingText(fight, company)
  const outcome = useOutcomeText(fight.outcome)
  return (
    <>
      <p className="told">
        <span>
          <Latest about={company} otherwise={opening} />
        </span>
      </p>
      <p className={outcome ? 'verdict name' : 'verdict muted'} data-side={fight.outcome?.winner}>
        {outcome ?? (fight.paused ? t('watch.paused') : `${played} ${awaited}`)}{' '}
        <Countdown fight={fight} among={company} />
      </p>
      <Announcer about={company} />
    </>
  )
}
