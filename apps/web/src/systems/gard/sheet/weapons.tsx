import { parseDice } from '@holmgang/dice'
import {
  LENGTHS,
  markThrownTwins,
  RANGES,
  UNTRAINED,
  WEAPON_SKILLS,
  WEAPONS,
  type Weapon,
  weaponTitle,
} from '@holmgang/rules/gard'
import { DicePicker } from '../../../library/dice-picker'
import { Fold } from '../../../library/fold'
import { Items, NameField } from '../../../library/sheet-form'
import type { Change } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check, Select } from '../../../ui/forms/options'
import { diceWords } from '../../../words/formats'
import { t } from '../words'
import { lengthTitle } from './length'
import { offered, PickGear, useOwn } from './pick'

interface WeaponsProps {
  weapons: readonly Weapon[]
  onChange(weapons: Weapon[]): void
}

/** G4: the table's own gear and the samples to start from, all of it editable. */
export function WeaponsEditor({ weapons, onChange }: WeaponsProps) {
  const offers = offered<Weapon>([...useOwn('weapon'), ...Object.values(WEAPONS)], weapons)
  // As the sheet will be saved, where a thrown dagger is told from the one in hand.
  const savedNames = markThrownTwins(weapons.map((weapon) => ({ ...weapon, name: weapon.name.trim() }))).map(
    ({ name }) => name,
  )
  return (
    <>
      <Items
        items={weapons}
        labelOf={(number) => t('weapon.number', { number })}
        nameOf={({ name }) => weaponTitle(t, name)}
        onChange={onChange}
      >
        {(weapon, change, place) => (
          <WeaponFields
            weapon={weapon}
            nameProblem={savedNames.indexOf(savedNames[place] ?? '') < place ? t('weapon.twin') : undefined}
            onChange={change}
          />
        )}
      </Items>
      {weapons.length < RANGES.weapons[1] && (
        <PickGear label={t('weapon.add')} offers={offers} onPick={(weapon) => onChange([...weapons, weapon])} />
      )}
    </>
  )
}

interface WeaponProps {
  weapon: Weapon
  nameProblem: string | undefined
  onChange: Change<Weapon>
}

export function WeaponFields({ weapon, nameProblem, onChange }: WeaponProps) {
  const { name, length, skill, value = UNTRAINED, damage, bodyDamage, price = 0 } = weapon
  return (
    <>
      <NameField
        label={t('weapon.name')}
        size={11}
        value={weaponTitle(t, name)}
        problem={nameProblem}
        onChange={(name) => onChange({ name })}
      />
      <Select
        label={t('weapon.length')}
        options={LENGTHS}
        value={length}
        titleOf={lengthTitle}
        onChange={(length) => onChange({ length })}
      />
      <Select
        label={t('weapon.skill')}
        options={[...WEAPON_SKILLS, 'spell']}
        value={skill}
        titleOf={(skill) => t(`skill.${skill}`)}
        onChange={(skill) => onChange({ skill })}
      />
      {skill === 'spell' && (
        <Stepper
          label={t('weapon.value')}
          value={value}
          range={RANGES.skill}
          onChange={(value) => onChange({ value })}
        />
      )}
      <DicePicker label={t('weapon.damage')} value={damage} onChange={(damage) => onChange({ damage })} />
      <Fold
        title={t('weapon.more')}
        holds={bodyDamage && parseDice(bodyDamage).ok ? t('weapon.toBody', { dice: diceWords(bodyDamage) }) : undefined}
      >
        <Stepper
          label={t('weapon.price')}
          value={price}
          range={RANGES.price}
          onChange={(price) => onChange({ price })}
        />
        <Check
          label={t('weapon.twoValues')}
          checked={bodyDamage !== undefined}
          onChange={(on) => onChange({ bodyDamage: on ? damage : undefined })}
        />
        {bodyDamage !== undefined && (
          <DicePicker
            label={t('weapon.bodyDamage')}
            value={bodyDamage}
            onChange={(bodyDamage) => onChange({ bodyDamage })}
          />
        )}
      </Fold>
    </>
  )
}
