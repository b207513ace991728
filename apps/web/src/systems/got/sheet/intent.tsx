import type { FighterId } from '@holmgang/rules'
import { Check } from '../../../ui/forms/options'
import { type Fight, rule } from '../fight'
import { t } from '../words'

/** T8: a fighter's own player, or the GM, may change it at any time. */
export default function Intent({ fight, fighter }: { fight: Fight; fighter: FighterId }) {
  return (
    <Check
      label={t('sheet.lethal')}
      checked={!!fight.scene.fighters[fighter]?.lethal}
      onChange={(lethal) => rule(fight, { type: 'intend', fighter, lethal })}
    />
  )
}
