import type { FighterView } from '@holmgang/rules/gard'
import { pointsIn } from '@holmgang/rules/gard'
import { useState } from 'react'
import { inOrder } from '../../table/roster'
import { Stepper } from '../../ui/forms/numbers'
import { Select } from '../../ui/forms/options'
import { rule } from './rule'
import type { Fight } from './scene'
import { t } from './words'

/** G36: a leader spends Guard on an ally's Combat Experience. */
export function Rally({ fight, fighter: { id, side, guard, known } }: { fight: Fight; fighter: FighterView }) {
  const [points, setPoints] = useState(1)
  const allies = inOrder(fight.scene.fighters).filter(
    (other) => other.side === side && other.id !== id && other.status === 'standing',
  )
  if (!known || !pointsIn(known.sheet, 'leadership') || allies.length === 0) return null
  return (
    <div className="row fields">
      <Stepper label={t('rally.points')} value={points} range={[1, Math.max(1, guard.now)]} onChange={setPoints} />
      <Select
        label={t('rally.ally')}
        placeholder={t('rally.pick')}
        options={allies.map((ally) => ally.id)}
        value={undefined}
        titleOf={(ally) => fight.scene.fighters[ally]?.name ?? ''}
        onChange={(ally) => rule(fight, { type: 'rally', fighter: id, ally, points })}
      />
    </div>
  )
}
