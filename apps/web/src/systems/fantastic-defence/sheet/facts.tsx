import { signed } from '@holmgang/rules/engine'
import type { Sheet } from '@holmgang/rules/fantastic-defence'
import { FIXED_DEFENCE, USUAL_LEVEL } from '@holmgang/rules/fantastic-defence'
import { Facts } from '../../../ui/fighter/facts'
import { diceWords } from '../../../words/formats'
import { t } from '../words'

export const BONUSES = ['dexterityBonus', 'initiative', 'wisdomBonus', 'intimidate', 'diplomacy'] as const

export default function SheetFacts({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <Facts
        facts={[
          [t('sheet.armourClass'), sheet.armourClass],
          [t('roll.defence'), diceWords(`1d20${signed(sheet.armourClass - FIXED_DEFENCE)}`)],
          [t('sheet.level'), sheet.level ?? USUAL_LEVEL],
          ...BONUSES.map((field) => [t(`sheet.${field}`), signed(sheet[field] ?? 0)] as const),
        ]}
      />
      <Facts
        title={t('sheet.attacks')}
        facts={sheet.attacks.map(({ name, bonus, damage, threat, multiplier }, at) => [
          `${at + 1}. ${name} ${signed(bonus)}`,
          `${diceWords(damage)} · ${threat < 20 ? `${threat}–` : ''}20/×${multiplier}`,
        ])}
      />
    </>
  )
}
