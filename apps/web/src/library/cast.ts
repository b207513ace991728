import { type Lineup, onSide } from '@holmgang/protocol'
import { type FighterId, type Named, SIDES } from '@holmgang/rules/engine'
import { t } from '../words'
import { listed } from '../words/language'

/** Who fights in an encounter, such as "Arve and Björn against Goblin × 6". */
export function castText(
  lineup: Pick<Lineup, 'fighters' | 'sides' | 'extras'>,
  sheetOf: (id: FighterId) => Named | undefined,
): string {
  const cast = lineup.fighters.flatMap((id) => {
    const sheet = sheetOf(id)
    return sheet ? { ...onSide(lineup, id, sheet), count: lineup.extras?.[id] ?? 1 } : []
  })
  const [heroes = '', enemies = ''] = SIDES.map((side) =>
    listed(
      cast
        .filter((one) => one.side === side)
        .map(({ name, count }) => (count > 1 ? `${name}\u00a0×\u00a0${count}` : name)),
    ),
  )
  return heroes && enemies ? t('encounter.against', { heroes, enemies }) : heroes || enemies
}
