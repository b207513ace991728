import { signed } from '@holmgang/rules/engine'
import { attackTerms, defenceTerms, feet, soakTerms } from '@holmgang/rules/hackmaster'
import { sumOf } from '@holmgang/rules/melee'
import { Facts } from '../../../ui/fighter/facts'
import { diceWords } from '../../../words/formats'
import type { FighterProps } from '../scene'
import { t } from '../words'
import { Wounds } from '../wounds'

export default function SheetFacts({ fight, fighter }: FighterProps) {
  const known = fight.scene.fighters[fighter]?.known
  if (!known) return null
  const { sheet } = known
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
          [t('roll.attack'), diceWords(`d20p${signed(sumOf(attackTerms(known)))}`)],
          [t('roll.defence'), diceWords(`d20p${signed(sumOf(defenceTerms(known)))}`)],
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
