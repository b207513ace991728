import type { FighterId } from '@holmgang/rules'
import type { Ruling } from '@holmgang/rules/veus'
import { distanceOf } from '@holmgang/rules/veus'
import { inOrder } from '../../../table/roster'
import { rule } from '../../../table/rule'
import { Button } from '../../../ui/button'
import { Check } from '../../../ui/forms/options'
import type { Fight } from '../scene'
import { t } from '../words'
import { RangeOptions } from './range-options'

export default function Overrides({ fight, fighter }: { fight: Fight; fighter: FighterId }) {
  const { scene } = fight
  const self = scene.fighters[fighter]
  if (self?.status !== 'standing') return null
  const lay = (ruling: Ruling) => rule(fight, ruling)
  const foes = inOrder(scene.fighters).filter(({ side, status }) => side !== self.side && status === 'standing')
  return (
    <div className="row fields">
      {foes.map(({ id, name }) => (
        <RangeOptions
          key={id}
          label={t('gm.against', { name })}
          value={distanceOf(scene, [fighter, id])}
          onChange={(to) => lay({ type: 'distance', pair: [fighter, id], to })}
        />
      ))}
      <Button disabled={self.stunned} onClick={() => lay({ type: 'callStun', fighter })}>
        {t('gm.callStun')}
      </Button>
      <Check label={t('gm.stunned')} checked={self.stunned} onChange={(on) => lay({ type: 'stun', fighter, on })} />
    </div>
  )
}
