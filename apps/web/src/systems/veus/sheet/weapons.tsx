import type { Sheet, Weapon } from '@holmgang/rules/veus'
import {
  DISTANCES,
  diceDropped,
  GEAR,
  isTooManyDice,
  LONGEST_VALUES,
  MOST_WEAPONS,
  RANGES,
  STOCK,
  VALUES,
} from '@holmgang/rules/veus'
import { DiceField, Items, NameField } from '../../../library/sheet-form'
import type { Change } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check, Select } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { language } from '../../../words/language'
import { t } from '../words'

type GearId = keyof typeof GEAR

const USUAL_SKILL = 50

export function newWeapon(id: GearId): Weapon {
  const { name } = GEAR[id]
  return { ...GEAR[id], name: (language === 'sv' && STOCK.swedish[name]) || name, skill: USUAL_SKILL }
}

export function Weapons({ sheet, change }: { sheet: Sheet; change: Change<Sheet> }) {
  const { weapons } = sheet
  return (
    <>
      <h3 className="caption">{t('sheet.weapons')}</h3>
      <Items
        items={weapons}
        labelOf={(number) => t('weapon.number', { number })}
        nameOf={({ name }) => name}
        onChange={(changed) => change({ weapons: changed })}
      >
        {(weapon, changeWeapon) => <WeaponFields sheet={sheet} weapon={weapon} change={changeWeapon} />}
      </Items>
      {weapons.length < MOST_WEAPONS && (
        <div className="row">
          <Select
            hideLabel
            label={t('weapon.add')}
            placeholder={t('weapon.add')}
            options={Object.keys(GEAR) as GearId[]}
            value={undefined}
            titleOf={(id) => newWeapon(id).name}
            onChange={(id) => change({ weapons: [...weapons, newWeapon(id)] })}
          />
        </div>
      )}
    </>
  )
}

function WeaponFields({ sheet, weapon, change }: { sheet: Sheet; weapon: Weapon; change: Change<Weapon> }) {
  const dropped = diceDropped(sheet, weapon)
  const isTwice = sheet.weapons.find(({ name }) => name.trim() === weapon.name.trim()) !== weapon
  const tooMany = isTooManyDice(sheet, weapon) && { problem: t('weapon.tooManyDice') }
  const stepper = (field: 'skill' | 'strength' | 'initiative', range: readonly [number, number]) => (
    <Stepper
      label={t(`weapon.${field}`)}
      value={weapon[field] ?? 0}
      range={range}
      onChange={(value) => change({ [field]: value })}
    />
  )
  return (
    <>
      <NameField
        label={t('field.weapon')}
        size={11}
        value={weapon.name}
        problem={isTwice ? t('weapon.twice') : undefined}
        onChange={(name) => change({ name })}
      />
      {stepper('skill', RANGES.skill)}
      {DISTANCES.map((distance) => (
        <TextField
          key={distance}
          label={t(`weapon.${distance}`)}
          size={6}
          maxLength={LONGEST_VALUES}
          value={weapon[distance]}
          problem={VALUES.test(weapon[distance].trim()) ? undefined : t('weapon.badValues')}
          onChange={(values) => change({ [distance]: values })}
        />
      ))}
      <DiceField
        label={t('roll.damage')}
        {...tooMany}
        value={weapon.damage}
        onChange={(damage) => change({ damage })}
      />
      {stepper('strength', RANGES.attribute)}
      {stepper('initiative', RANGES.initiative)}
      {(['twoHanded', 'adds'] as const).map((flag) => (
        <Check
          key={flag}
          label={t(`weapon.${flag}`)}
          checked={!!weapon[flag]}
          onChange={(on) => change({ [flag]: on })}
        />
      ))}
      {dropped > 0 && <small className="muted">{t('weapon.tooHeavy', { count: dropped })}</small>}
    </>
  )
}
