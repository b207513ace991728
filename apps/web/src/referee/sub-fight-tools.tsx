import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Pause, Play, Tv } from 'lucide-react'
import { isPaused } from '../table/progress'
import { send } from '../table/store'
import { IconButton } from '../ui/button'
import { t } from '../words'
import { Redo, Undo } from './undo'

/** What the GM can do to one sub-fight as a whole. */
export function SubFightTools({
  fight,
  fighters,
  alone,
}: {
  fight: FightView
  fighters: readonly FighterId[]
  alone: boolean
}) {
  const [fighter] = fighters
  const isStopped = fighters.some((id) => fight.halted.includes(id) || fight.rewound.includes(id))
  const isLit = fighters.some((id) => id === fight.spotlight)
  return (
    <span className="sub-fight-tools">
      <Redo fight={fight} fighters={fighters} />
      <Undo fight={fight} fighters={fighters} />
      {(isStopped || !alone) && (
        <IconButton
          icon={isStopped ? Play : Pause}
          label={t(isStopped ? 'subFight.resume' : 'subFight.pause')}
          onClick={() => send({ type: 'pause', fight: fight.number, fighter, paused: !isStopped })}
        />
      )}
      {!alone && (
        <IconButton
          icon={Tv}
          label={t('subFight.spotlight')}
          pressed={isLit}
          onClick={() => send({ type: 'spotlight', fight: fight.number, fighter: isLit ? undefined : fighter })}
        />
      )}
    </span>
  )
}

/** Why nothing happens in a sub-fight, if it is stopped: by a request, a pause or an undo. */
export function stoppedText(fight: FightView, fighters: readonly FighterId[]): string | undefined {
  if (fighters.some((id) => id in fight.requests)) return t('subFight.asked')
  if (isPaused(fight, fighters)) return t('turn.paused')
  return fighters.some((id) => fight.rewound.includes(id)) ? t('subFight.rewound') : undefined
}
