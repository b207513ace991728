import { signed } from '@holmgang/rules/engine'
import { attackTerms, defenceTerms, feet, type Sheet, soakTerms } from '@holmgang/rules/hackmaster'
import { sumOf } from '@holmgang/rules/melee'
import type { SheetFactsProps } from '../../../melee/parts'
import { Facts } from '../../../ui/fighter/facts'
import { diceWords } from '../../../words/formats'
import { t } from '../words'
import { Wounds } from '../wounds'

export default function SheetFacts({ sheet, modifiers = [] }: SheetFactsProps<Sheet>) {
  const { strength, shield } = sheet
  const soaked = soakTerms(sheet, 'shield')
  return (
    <>
      <section>
        <h3 className="caption">{t('wounds.title')}</h3>
        <Wounds sheet={sheet} />
      </section>
      <Facts
        facts={[
          [t('roll.attack'), diceWords(`d20p${signed(sumOf(attackTerms({ sheet, modifiers })))}`)],
          [t('roll.defence'), diceWords(`d20p${signed(sumOf(defenceTerms({ sheet, modifiers })))}`)],
          [t('sheet.damageBonus'), signed(sheet.damageBonus)],
          [t('sheet.initiative'), signed(sheet.initiative ?? 0)],
          [t('sheet.reduction'), soaked.armour ?? 0],
          [
            t('sheet.shield'),
            shield ? t('sheet.soaks', { size: t(`shield.${shield}`), points: soaked.shield ?? 0 }) : '–',
          ],
          [t('sheet.strength'), strength ?? '–'],
        ]}
      />
      <Facts
        title={t('sheet.weapons')}
        facts={sheet.weapons.map(({ name, damage, reach, speed }) => [
          t('hint.weapon', { name, speed }),
          `${diceWords(damage)} · ${t('sheet.feet', { reach: feet(t, reach) })}`,
        ])}
      />
    </>
  )
}
