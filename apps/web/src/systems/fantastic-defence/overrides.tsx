import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { CombatView, Ruling } from '@holmgang/rules/fantastic-defence'
import { RANGES } from '@holmgang/rules/fantastic-defence'
import { rule } from '../../table/rule'
import { Button } from '../../ui/button'
import { Stepper } from '../../ui/forms/numbers'
import { Check } from '../../ui/forms/options'
import { t } from './words'

export default function Overrides({ fight, fighter }: { fight: FightView<CombatView>; fighter: FighterId }) {
  const { initiative, ailments = [], status } = fight.scene.fighters[fighter] ?? {}
  const lay = (ruling: Ruling) => rule(fight, ruling)
  return (
    <div className="row fields">
      {initiative !== undefined && (
        <Stepper
          label={t('gm.count')}
          value={initiative}
          range={RANGES.initiative}
          onChange={(to) => lay({ type: 'reorder', fighter, initiative: to })}
        />
      )}
      {status === 'standing' &&
        (['staggered', 'shaken', 'exposed'] as const).map((condition) => (
          <Check
            key={condition}
            label={t(`gm.${condition}`)}
            checked={ailments.includes(condition)}
            onChange={(on) => lay({ type: 'afflict', fighter, condition, on })}
          />
        ))}
      {ailments.includes('dying') && (
        <Button onClick={() => lay({ type: 'stabilise', fighter })}>{t('gm.stabilise')}</Button>
      )}
    </div>
  )
}
