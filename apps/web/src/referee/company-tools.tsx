import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Pause, Play, Tv } from 'lucide-react'
import { isPaused } from '../table/progress'
import { send } from '../table/store'
import { IconButton } from '../ui/button'
import { t } from '../words'
import { Redo, Undo } from './undo'

/** What the GM can do to one sub-fight as a whole. */
export function CompanyTools({
  fight,
  fighters,
  alone,
}: {
  fight: FightView
  fighters: readonly FighterId[]
  alone: boolean
}) {
  const [fighter] = fighters
  const isHeld = fighters.some((id) => fight.halted.includes(id) || fight.rewound.includes(id))
  const isLit = fighters.some((id) => id === fight.spotlight)
  return (
    <span className="company-tools">
      <Redo fight={fight} fighters={fighters} />
      <Undo fight={fight} fighters={fighters} />
      {(isHeld || !alone) && (
        <IconButton
          icon={isHeld ? Play : Pause}
          label={t(isHeld ? 'company.resume' : 'company.pause')}
          onClick={() => send({ type: 'pause', fight: fight.number, fighter, paused: !isHeld })}
        />
      )}
      {!alone && (
        <IconButton
          icon={Tv}
          label={t('company.spotlight')}
          pressed={isLit}
          onClick={() => send({ type: 'spotlight', fight: fight.number, fighter: isLit ? undefined : fighter })}
        />
      )}
    </span>
  )
}

/** Why nothing happens in a sub-fight, if it is held. */
export function holdText(fight: FightView, fighters: readonly FighterId[]): string | undefined {
  if (fighters.some((id) => id in fight.requests)) return t('company.asked')
  if (isPaused(fight, fighters)) return t('turn.paused')
  return fighters.some((id) => fight.rewound.includes(id)) ? t('company.rewound') : undefined
}
