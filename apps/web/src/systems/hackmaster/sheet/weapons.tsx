import type { Weapon } from '@holmgang/rules/hackmaster'
import { MOST_WEAPONS, RANGES, STOCK, WEAPONS } from '@holmgang/rules/hackmaster'
import { DiceField, Items, NameField } from '../../../library/sheet-form'
import { Button } from '../../../ui/button'
import type { Change } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { TextField } from '../../../ui/forms/text-field'
import { language } from '../../../words/language'
import { t } from '../words'

const UNNAMED: Weapon = { name: '', reach: 2, speed: 10, damage: '2d6p' }

/** H3: the four that the author names. */
export function readyWeapons(): Weapon[] {
  return WEAPONS.map((weapon) => ({
    ...weapon,
    name: (language === 'sv' && STOCK.swedish[weapon.name]) || weapon.name,
  }))
}

export function WeaponFields({ weapons, onChange }: { weapons: readonly Weapon[]; onChange(all: Weapon[]): void }) {
  const placeOf = (name: string) => weapons.findIndex((weapon) => weapon.name.trim() === name.trim())
  const isUnarmed = weapons.length === 1 && weapons[0] === UNNAMED
  const offered = [...readyWeapons().filter(({ name }) => placeOf(name) < 0), UNNAMED]
  return (
    <>
      <h3 className="caption">{t('sheet.weapons')}</h3>
      <Items
        items={weapons}
        labelOf={(number) => t('arms.number', { number })}
        nameOf={({ name }) => name}
        // A sheet needs a weapon, so the last one is only cleared.
        onChange={(left) => onChange(left.length > 0 ? left : [UNNAMED])}
      >
        {(weapon, change, place) => <Fields weapon={weapon} change={change} isTwin={placeOf(weapon.name) < place} />}
      </Items>
      {isUnarmed && <small className="muted">{t('arms.needed')}</small>}
      <div className="row">
        {offered.map((weapon) => (
          <Button
            key={weapon.name}
            disabled={weapons.length >= MOST_WEAPONS}
            onClick={() => onChange(isUnarmed ? [weapon] : [...weapons, weapon])}
          >
            + {weapon.name || t('arms.another')}
          </Button>
        ))}
      </div>
    </>
  )
}

function Fields({ weapon, change, isTwin }: { weapon: Weapon; change: Change<Weapon>; isTwin: boolean }) {
  const { name, reach, speed, damage, shieldDamage = '' } = weapon
  return (
    <>
      <NameField
        label={t('weapon')}
        size={12}
        value={name}
        problem={isTwin ? t('arms.twin') : undefined}
        onChange={(text) => change({ name: text })}
      />
      <TextField
        required
        label={t('arms.reach')}
        type="number"
        step="any"
        min={RANGES.reach[0]}
        max={RANGES.reach[1]}
        style={{ width: '6em' }}
        value={Number.isNaN(reach) ? '' : reach}
        onChange={(text) => change({ reach: Number.parseFloat(text) })}
      />
      <Stepper label={t('arms.speed')} value={speed} range={RANGES.speed} onChange={(to) => change({ speed: to })} />
      <DiceField label={t('roll.damage')} value={damage} onChange={(dice) => change({ damage: dice })} />
      <DiceField
        label={t('arms.shieldDamage')}
        placeholder={t('arms.same')}
        value={shieldDamage}
        onChange={(dice) => change({ shieldDamage: dice || undefined })}
      />
    </>
  )
}
