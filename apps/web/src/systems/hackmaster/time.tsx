import type { FighterId } from '@holmgang/rules'
import { Hand } from 'lucide-react'
import { IconButton } from '../../ui/button'
import { type Fight, rule } from './scene'
import { Timeline } from './timeline'
import { t } from './words'
import { Wounds } from './wounds'

/** The timeline. Once a phone's own fight is over, its wounds take the place. */
export function Time({ fight, fighter = '' }: { fight: Fight; fighter?: FighterId | undefined }) {
  const self = fight.scene.fighters[fighter]
  if (fight.outcome) return <div>{self?.known && <Wounds sheet={self.known.sheet} />}</div>

  // The pad for real dice covers the large button, and a player must be able to stop before their own blow too.
  const isRolling = fight.prompts.some((open) => open.fighter === fighter && open.fields[0]?.name === 'attack')
  return (
    <div className="clockwork">
      <Timeline fight={fight} own={self?.id} />
      {isRolling && self?.status === 'standing' && (
        <IconButton icon={Hand} label={t('stop.now')} onClick={() => rule(fight, { type: 'stop', fighter })} />
      )}
    </div>
  )
}
