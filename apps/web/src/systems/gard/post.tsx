import type { FighterView } from '@holmgang/rules/gard'
import { Select } from '../../ui/forms/options'
import { rule } from './rule'
import { type Fight, membersOf, subFightsOf, titleOf } from './scene'
import { t } from './words'

/** G31: the sub-fight that a third man shoots into. */
export function PostSelect({ fight, fighter: { id, name, free } }: { fight: Fight; fighter: FighterView }) {
  const going = new Map(
    subFightsOf(fight.scene).flatMap((each) => (each.stage === 'over' ? [] : [[each.id, each] as const])),
  )
  if (!free?.post) return null
  return (
    <Select
      hideLabel
      label={t('free.post', { name })}
      options={[...going.keys()]}
      value={free.post.subFight}
      titleOf={(option) => t('free.covers', { title: titleOf(fight.scene, going.get(option) ?? EMPTY) })}
      onChange={(option) => rule(fight, { type: 'post', fighter: id, near: membersOf(going.get(option) ?? EMPTY)[0] })}
    />
  )
}

const EMPTY = { pairs: [] }
