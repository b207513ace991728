import { type Sheet, SKILLS, skillValue, weaponTitle } from '@holmgang/rules/gard'
import { use } from 'react'
import { Facts } from '../../../ui/fighter/facts'
import { diceWords } from '../../../words/formats'
import { abilityText } from '../abilities/text'
import { t as abilities, loadWords } from '../abilities/words'
import { lengthTitle } from '../sheet/length'
import { levelsOf } from '../sheet/levels'
import { t } from '../words'

interface SheetFactsProps {
  sheet: Sheet
  /** In a fight: whether its gear has two values, the weapons still in hand, and the abilities used in it. */
  isDouble?: boolean
  held?: readonly { readonly name: string }[]
  used?: readonly string[] | undefined
}

export default function SheetFacts({ sheet, isDouble, held = sheet.weapons, used }: SheetFactsProps) {
  use(loadWords())
  const both = (guard: string | number, body: string | number | undefined) =>
    (isDouble ?? body !== undefined) ? `${guard} / ${body ?? guard}` : guard
  return (
    <>
      <Facts
        facts={[
          [t('sheet.agility'), sheet.agility],
          [t('sheet.intelligence'), sheet.intelligence],
          [t('sheet.armour'), both(sheet.armour, sheet.bodyArmour)],
        ]}
      />
      <Facts
        title={t('sheet.weapons')}
        facts={sheet.weapons.map(({ name, length, damage, bodyDamage }) => [
          weaponTitle(t, name),
          held.some((weapon) => weapon.name === name)
            ? `${lengthTitle(length)} · ${both(diceWords(damage), bodyDamage && diceWords(bodyDamage))}`
            : t('sheet.dropped'),
        ])}
      />
      <Facts
        title={abilities('title')}
        facts={(sheet.abilities ?? []).map((ability) => [weaponTitle(t, ability.name), abilityText(ability, used)])}
      />
      <Facts title={t('sheet.skills')} facts={SKILLS.map((skill) => [t(`skill.${skill}`), skillValue(sheet, skill)])} />
      <Facts title={t('sheet.levels')} facts={levelsOf(sheet).map(({ level, became }) => [level, became])} />
    </>
  )
}
