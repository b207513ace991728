import { LONGEST_NAME } from '@holmgang/rules/engine'
import type { Wish } from '@holmgang/rules/hackmaster'
import { RANGES } from '@holmgang/rules/hackmaster'
import { useState } from 'react'
import { inOrder } from '../../table/roster'
import { Button } from '../../ui/button'
import { Form } from '../../ui/forms/form'
import { Stepper } from '../../ui/forms/numbers'
import { Check, Select } from '../../ui/forms/options'
import { TextField } from '../../ui/forms/text-field'
import { type FighterProps, rule } from './scene'
import { t } from './words'
import { Wounds } from './wounds'

const USUAL_SECONDS = 5

export default function Overrides({ fight, fighter }: FighterProps) {
  const { second, fighters } = fight.scene
  const self = fighters[fighter]
  if (!self?.known) return null
  const { side, target, weapon, nextBlow, brokenOff, known } = self
  if (self.status !== 'standing') return <Wounds sheet={known.sheet} />
  const direct = (wish: Wish) => rule(fight, { type: 'direct', fighter, ...wish })
  const foes = inOrder(fighters).filter((foe) => foe.side !== side && foe.status === 'standing' && !foe.brokenOff)

  return (
    <>
      <Wounds sheet={known.sheet} />
      <div className="row fields">
        {nextBlow !== undefined && (
          <>
            <Stepper
              label={t('gm.nextBlow')}
              value={nextBlow}
              range={[second + RANGES.seconds[0], second + RANGES.seconds[1]]}
              onChange={(to) => rule(fight, { type: 'reschedule', fighter, second: to })}
            />
            <Select
              label={t('target')}
              options={foes.map(({ id }) => id)}
              value={target}
              titleOf={(id) => fighters[id]?.name ?? ''}
              onChange={(id) => direct({ target: id })}
            />
          </>
        )}
        <Select
          label={t('weapon')}
          options={known.sheet.weapons.map(({ name }) => name)}
          value={weapon}
          titleOf={String}
          onChange={(name) => direct({ weapon: name })}
        />
        <Check
          label={t('gm.brokenOff')}
          checked={brokenOff}
          onChange={(isOff) => direct({ action: isOff ? 'break-off' : 'back-in' })}
        />
      </div>
      <Busy fight={fight} fighter={fighter} />
    </>
  )
}

/** H1: an action that the GM gives a number of seconds. */
function Busy({ fight, fighter }: FighterProps) {
  const [seconds, setSeconds] = useState(USUAL_SECONDS)
  const [label, setLabel] = useState('')
  return (
    <Form
      className="row fields"
      onSend={() => rule(fight, { type: 'busy', fighter, seconds, label: label.trim() || undefined })}
    >
      <Stepper label={t('gm.seconds')} value={seconds} range={RANGES.seconds} onChange={setSeconds} />
      <TextField label={t('gm.doing')} size={16} maxLength={LONGEST_NAME} value={label} onChange={setLabel} />
      <Button type="submit">{t('gm.makeBusy')}</Button>
    </Form>
  )
}
