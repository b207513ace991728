import type { CombatView, Redacted } from '@holmgang/rules/hackmaster'
import type { MeleeScreenTypes, Staging } from '../../melee/parts'
import { blow, dice, openDamage, throwOf } from '../../show/cues'
import { t as show } from '../../show/words'
import { LUNGE } from '../../stage/layout'
import { t } from './words'

/** H2: a weapon is drawn to its reach, as far as the stage has room. */
const lengthOf = (reach = 0) => 40 + 15 * Math.min(reach, 8)

/** H4: every roll may penetrate, and each extra die lands by itself. */
export const staging: Staging<MeleeScreenTypes & { scene: CombatView; event: Redacted }> = {
  kitOf: ({ id, weapon, reach, shielded }) => ({
    wearer: id,
    weapon: { name: weapon, length: lengthOf(reach) },
    shield: shielded,
  }),
  gapOf: ({ fighters }, ...pair) => LUNGE + Math.max(...pair.map((id) => lengthOf(fighters[id]?.reach))),
  cuesOf(event, next, nameOf) {
    if (!('by' in event) || event.type === 'engaged') return []
    const { by, on } = event
    const attacks = show('attacks', { name: nameOf(by) })

    if (event.type === 'attacked')
      return next?.type === 'defended' ? [] : dice([by, on], [throwOf(event.attack, attacks)], by)
    if (event.type === 'defended') {
      const { result } = event
      const throws = [
        throwOf(event.attack, attacks, { passed: result !== 'miss', verdict: t(`landed.${result}`) }),
        throwOf(event.defence, show('defends', { name: nameOf(on) }), { passed: result !== 'body' }),
      ]
      return [...dice([by, on], throws, by), ...(result === 'miss' ? [blow({ by, on, result }, nameOf)] : [])]
    }
    const { hit, roll, points } = event
    const result = points > 0 ? 'wound' : hit === 'shield' ? 'parry' : 'hit'
    const damage = throwOf(roll, t('roll.damage'))
    const changes = points > 0 ? [{ fighter: on, body: -points }] : []
    return [
      ...openDamage(by, on, damage, t('penetrates'), nameOf),
      { ...blow({ by, on, result, changes }, nameOf), damage },
    ]
  },
}
