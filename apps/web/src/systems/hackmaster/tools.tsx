import { inOrder } from '../../table/roster'
import { Select } from '../../ui/forms/options'
import { type Fight, rule } from './scene'
import { t } from './words'
import './tools.css'

/** H1: the GM can stop the clock for anyone. */
export default function Tools({ fight }: { fight: Fight }) {
  const { fighters } = fight.scene
  return (
    <div className="stop-for">
      <Select
        hideLabel
        label={t('gm.stopFor')}
        placeholder={t('gm.stopFor')}
        options={inOrder(fighters).flatMap(({ id, status }) => (status === 'standing' ? id : []))}
        value={undefined}
        titleOf={(id) => fighters[id]?.name ?? ''}
        onChange={(fighter: string) => rule(fight, { type: 'stop', fighter })}
      />
    </div>
  )
}
