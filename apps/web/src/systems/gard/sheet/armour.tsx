import { ARMOURS, type GearOf, RANGES, type Sheet } from '@holmgang/rules/gard'
import { useState } from 'react'
import type { Change } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'
import { offered, useOwn } from './pick'

type Worn = Pick<Sheet, 'armour' | 'bodyArmour'>

interface ArmourProps {
  worn: Worn
  onChange: Change<Worn>
}

/** A sheet keeps only its armour's numbers, so what it wears is told from those. */
export function Wears({ worn, onChange }: ArmourProps) {
  const [picked, setPicked] = useState<string>()
  const samples = (Object.keys(ARMOURS) as (keyof typeof ARMOURS)[]).map((id) => ({
    name: t(`armour.${id}`),
    armour: ARMOURS[id],
  }))
  const offers = offered<GearOf<'armour'>>([...useOwn('armour'), ...samples])
  const alike = [...offers.values()]
    .filter(({ armour, bodyArmour = armour }) => armour === worn.armour && bodyArmour === (worn.bodyArmour ?? armour))
    .map(({ name }) => name)
  return (
    <Select
      label={t('sheet.wears')}
      placeholder={t('sheet.somethingElse')}
      options={[...offers.keys()]}
      value={alike.find((name) => name === picked) ?? alike.at(-1)}
      titleOf={String}
      onChange={(name) => {
        const { armour = 0, bodyArmour } = offers.get(name) ?? {}
        setPicked(name)
        onChange({ armour, bodyArmour })
      }}
    />
  )
}

export function Armour({ worn, onChange }: ArmourProps) {
  return (
    <Stepper
      label={t('sheet.armour')}
      value={worn.armour}
      range={RANGES.armour}
      onChange={(armour) => onChange({ armour })}
    />
  )
}

/** G22 */
export function BodyArmour({ worn: { armour, bodyArmour = armour }, onChange }: ArmourProps) {
  return (
    <div className="row fields">
      <Stepper
        label={t('sheet.bodyArmour')}
        value={bodyArmour}
        range={RANGES.armour}
        onChange={(value) => onChange({ bodyArmour: value === armour ? undefined : value })}
      />
      <small className="muted sheet-aside">{t('sheet.bodyArmourAbout')}</small>
    </div>
  )
}
