import type { FighterId } from '@holmgang/rules'
import { type Sheet, skillOf } from '@holmgang/rules/got'
import { Facts } from '../../../ui/fighter/facts'
import { Check } from '../../../ui/forms/options'
import { type Fight, rule } from '../fight'
import { t } from '../words'

interface Props {
  fight: Fight
  fighter: FighterId
}

export default function FighterFacts({ fight, fighter }: Props) {
  const known = fight.scene.fighters[fighter]?.known
  if (!known) return null
  return (
    <>
      <SheetFacts sheet={known.sheet} />
      <Intent fight={fight} fighter={fighter} />
    </>
  )
}

export function SheetFacts({ sheet }: { sheet: Sheet }) {
  const { score, weapon, harms = [] } = sheet
  return (
    <>
      <Facts
        facts={[
          [t('sheet.score'), score],
          [weapon?.name ?? t('sheet.weapon'), t(`skill.${skillOf({ sheet })}`)],
        ]}
      />
      {harms.length > 0 && (
        <section>
          <h3 className="caption">{t('telling.harm')}</h3>
          {[...harms.entries()].map(([place, { text }]) => (
            <p key={place}>{text}</p>
          ))}
        </section>
      )}
    </>
  )
}

/** T8: a fighter's own player, or the GM, may change it at any time. */
export function Intent({ fight, fighter }: Props) {
  return (
    <Check
      label={t('sheet.lethal')}
      checked={!!fight.scene.fighters[fighter]?.lethal}
      onChange={(lethal) => rule(fight, { type: 'intend', fighter, lethal })}
    />
  )
}
