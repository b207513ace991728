import { parseDice } from '@holmgang/dice'
import { LONGEST_NAME } from '@holmgang/rules/engine/side'
import { type GearId, WEAPONS } from '@holmgang/rules/gard/gear'
import { RANGES } from '@holmgang/rules/gard/ranges'
import { UNTRAINED, WEAPON_SKILLS } from '@holmgang/rules/gard/skills'
import { weaponTitle } from '@holmgang/rules/gard/telling/voice'
import { LENGTHS, type Weapon } from '@holmgang/rules/gard/weapon'
import { Trash2 } from 'lucide-react'
import { Button } from '../../../ui/button'
import { Stepper } from '../../../ui/numbers'
import { Select } from '../../../ui/options'
import { TextField } from '../../../ui/text-field'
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
  const unused = (Object.keys(WEAPONS) as GearId[]).filter(
    (id) => !weapons.some(({ name }) => name === WEAPONS[id].name),
  )
  return (
    <>
      {[...weapons.entries()].map(([place, weapon]) => {
        const change = (changed: Partial<Weapon>) => onChange(weapons.with(place, { ...weapon, ...changed }))
        const isTwin = weapons.findIndex(({ name }) => name === weapon.name) < place
        return (
          <fieldset key={place} className="row fields" aria-label={t('weapon.number', { number: place + 1 })}>
            <TextField
              label={t('weapon.name')}
              size={10}
              required
              maxLength={LONGEST_NAME}
              value={weaponTitle(t, weapon.name)}
              problem={isTwin ? t('weapon.twin') : undefined}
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
            <TextField
              label={t('weapon.damage')}
              size={8}
              value={weapon.damage}
              problem={parseDice(weapon.damage).ok ? undefined : t('weapon.badDice')}
              onChange={(damage) => change({ damage })}
            />
            <TextField
              label={t('weapon.bodyDamage')}
              size={8}
              placeholder={weapon.damage}
              value={weapon.bodyDamage ?? ''}
              problem={!weapon.bodyDamage || parseDice(weapon.bodyDamage).ok ? undefined : t('weapon.badDice')}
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
            <Button
              look="quiet"
              aria-label={t('weapon.remove', { name: weaponTitle(t, weapon.name) })}
              onClick={() => onChange(weapons.toSpliced(place, 1))}
            >
              <Trash2 size={18} />
            </Button>
          </fieldset>
        )
      })}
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
