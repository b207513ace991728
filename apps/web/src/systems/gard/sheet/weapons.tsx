import {
  type GearId,
  LENGTHS,
  markThrownTwins,
  RANGES,
  UNTRAINED,
  WEAPON_SKILLS,
  WEAPONS,
  type Weapon,
  weaponTitle,
} from '@holmgang/rules/gard'
import { DiceField, Items, NameField } from '../../../library/sheet-form'
import { Stepper } from '../../../ui/forms/numbers'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'
import { lengthTitle } from './length'

/** G4: sample gear to start from, all of it editable. */
export function WeaponsEditor({
  weapons,
  onChange,
}: {
  weapons: readonly Weapon[]
  onChange(weapons: Weapon[]): void
}) {
  const placeOf = (name: string) => weapons.findIndex((weapon) => weapon.name.trim() === name.trim())
  // As the sheet will be saved, where a thrown dagger is told from the one in hand.
  const savedNames = markThrownTwins(weapons.map((weapon) => ({ ...weapon, name: weapon.name.trim() }))).map(
    ({ name }) => name,
  )
  const unused = (Object.keys(WEAPONS) as GearId[]).filter((id) => placeOf(WEAPONS[id].name) < 0)
  return (
    <>
      <Items
        items={weapons}
        labelOf={(number) => t('weapon.number', { number })}
        nameOf={({ name }) => weaponTitle(t, name)}
        onChange={onChange}
      >
        {(weapon, change, place) => (
          <>
            <NameField
              label={t('weapon.name')}
              size={10}
              value={weaponTitle(t, weapon.name)}
              problem={savedNames.indexOf(savedNames[place] ?? '') < place ? t('weapon.twin') : undefined}
              onChange={(name) => change({ name })}
            />
            <Select
              label={t('weapon.length')}
              options={LENGTHS}
              value={weapon.length}
              titleOf={lengthTitle}
              onChange={(length) => change({ length })}
            />
            <Select
              label={t('weapon.skill')}
              options={[...WEAPON_SKILLS, 'spell']}
              value={weapon.skill}
              titleOf={(skill) => t(`skill.${skill}`)}
              onChange={(skill) => change({ skill })}
            />
            <DiceField label={t('weapon.damage')} value={weapon.damage} onChange={(damage) => change({ damage })} />
            <DiceField
              label={t('weapon.bodyDamage')}
              placeholder={weapon.damage}
              value={weapon.bodyDamage ?? ''}
              onChange={(typed) => change({ bodyDamage: typed || undefined })}
            />
            {weapon.skill === 'spell' && (
              <Stepper
                label={t('weapon.value')}
                value={weapon.value ?? UNTRAINED}
                range={RANGES.skill}
                onChange={(value) => change({ value })}
              />
            )}
            <Stepper
              label={t('weapon.price')}
              value={weapon.price ?? 0}
              range={RANGES.price}
              onChange={(price) => change({ price })}
            />
          </>
        )}
      </Items>
      {weapons.length < RANGES.weapons[1] && (
        <div className="row">
          <Select
            hideLabel
            label={t('weapon.add')}
            placeholder={t('weapon.add')}
            options={unused}
            value={undefined}
            titleOf={(id) => t(`gear.${id}`)}
            onChange={(id) => onChange([...weapons, WEAPONS[id]])}
          />
        </div>
      )}
    </>
  )
}
