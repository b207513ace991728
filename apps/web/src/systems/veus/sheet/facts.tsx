import { damageDice, PARTS, pointsOf, type Sheet } from '@holmgang/rules/veus'
import { Facts } from '../../../ui/fighter/facts'
import { diceWords } from '../../../words/formats'
import { Body } from '../body/body'
import { t } from '../words'
import './sheet.css'

export default function SheetFacts({ sheet }: { sheet: Sheet }) {
  const bars = Object.fromEntries(PARTS.map((part) => [part, pointsOf(sheet, part)]))
  const fighter = { name: sheet.name, side: sheet.side, bars, known: { sheet, modifiers: [] } }
  const { art = 'brawling', skill, damage } = sheet.unarmed
  return (
    <>
      <div className="body-and-facts">
        <Body fighter={fighter} />
        <Facts
          facts={[
            [t('sheet.strength'), sheet.strength],
            [t('roll.toughness'), sheet.toughness],
            [t(`sheet.${art}`), skill],
            [t('sheet.unarmedDamage'), diceWords(damage)],
          ]}
        />
      </div>
      {[...sheet.weapons.entries()].map(([place, weapon]) => (
        <Facts
          key={place}
          title={weapon.name}
          facts={[
            [t('weapon.skill'), weapon.skill],
            [t('roll.damage'), diceWords(damageDice(sheet, weapon))],
            [t('weapon.long'), weapon.long],
            [t('weapon.short'), weapon.short],
          ]}
        />
      ))}
    </>
  )
}
