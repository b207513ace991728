import type { ChoiceField } from '@holmgang/rules/engine/prompt'
import type { BattleView } from '@holmgang/rules/gard/view'
import type { Draft } from '../../table/answers'
import { Select } from '../../ui/options'
import { optionTitle } from './hints'
import { t } from './words'

/** The weapon or the precision that goes with a choice, where there is little room. */
export function Rider({ scene, draft, field }: { scene: BattleView; draft: Draft; field: ChoiceField }) {
  return (
    <Select
      hideLabel
      label={t(field.name === 'weapon' ? 'play.weapon' : 'play.precision')}
      options={field.options}
      value={draft.picked(field)}
      titleOf={(option) => optionTitle(scene, field, option)}
      onChange={(option) => draft.pick(field, option)}
    />
  )
}
