import type { FighterId } from '@holmgang/rules'
import { modifierText, PARTS, SKILLS, skillValue, weaponTitle } from '@holmgang/rules/gard'
import { use } from 'react'
import { Facts } from '../../../ui/fighter/facts'
import { barText } from '../../../ui/forms/points'
import { diceWords } from '../../../words/formats'
import { abilityText } from '../abilities/text'
import { t as abilityWords, loadWords } from '../abilities/words'
import { Rally } from '../rally'
import { armed, type Fight } from '../scene'
import { lengthTitle } from '../sheet/length'
import { levelsOf } from '../sheet/levels'
import { Standing } from '../standing'
import { t } from '../words'

export default function Sheet({ fight, fighter: id }: { fight: Fight; fighter: FighterId }) {
  use(loadWords())
  const fighter = fight.scene.fighters[id]
  if (!fighter?.known) return null
  const { sheet, parts, modifiers = [], used } = fighter.known
  const { abilities = [] } = sheet
  const isDouble = fight.scene.settings.gear === 'double'
  const both = (guard: string | number, body: string | number | undefined) =>
    isDouble ? `${guard} / ${body ?? guard}` : guard

  return (
    <>
      <Standing fighter={armed(fighter)} note="" />
      {modifiers.length > 0 && <p>{modifiers.map((modifier) => modifierText(t, modifier)).join('; ')}</p>}
      <Rally fight={fight} fighter={fighter} />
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
          fighter.weapons.some((held) => held.name === name)
            ? `${lengthTitle(length)} · ${both(diceWords(damage), bodyDamage && diceWords(bodyDamage))}`
            : t('sheet.dropped'),
        ])}
      />
      <Facts
        title={abilityWords('title')}
        facts={abilities.map((ability) => [weaponTitle(t, ability.name), abilityText(ability, used)])}
      />
      <Facts title={t('sheet.skills')} facts={SKILLS.map((skill) => [t(`skill.${skill}`), skillValue(sheet, skill)])} />
      {parts && (
        <Facts
          title={t('setting.bodyParts.title')}
          facts={PARTS.map((part) => [t(`part.${part}`), barText(parts[part])])}
        />
      )}
      <Facts title={t('sheet.levels')} facts={levelsOf(sheet).map(({ level, became }) => [level, became])} />
    </>
  )
}
