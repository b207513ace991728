import type { Sheet } from '@holmgang/rules/veus'
import { ARTS, outfitOf, PARTS, pointsOf, RANGES, withPoints } from '@holmgang/rules/veus'
import type { SheetEditorProps } from '../../../contract/screens'
import { DiceField, SheetForm } from '../../../library/sheet-form'
import { useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'
import { BodyTable } from './body-table'
import { newWeapon, Weapons } from './weapons'

const AVERAGE = { strength: 50, toughness: 50, unarmed: { skill: 40, damage: '1d4' } }

export default function SheetEditor({ sheet: saved, side, inFight, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits<Sheet>(saved ?? { name: '', side, ...AVERAGE, weapons: [newWeapon('knife')] })
  const { unarmed } = sheet
  const changeUnarmed = (changed: Partial<Sheet['unarmed']>) => change({ unarmed: { ...unarmed, ...changed } })
  const hurts = PARTS.map((part) => {
    const { now, full } = pointsOf(sheet, part)
    const label = t('sheet.left', { part: t(`track.${part}`) })
    return (
      <Stepper
        key={part}
        label={label}
        value={now}
        range={[0, full]}
        onChange={(left) => change(withPoints(sheet, part, left))}
      />
    )
  })

  return (
    <SheetForm
      sheet={sheet}
      outfit={outfitOf(sheet)}
      weapons={sheet.weapons}
      onChange={change}
      onSave={onSave}
      hurts={!inFight && hurts}
    >
      <div className="row fields">
        <Stepper
          label={t('sheet.strength')}
          value={sheet.strength}
          range={RANGES.attribute}
          onChange={(strength) => change({ strength })}
        />
        <Stepper
          label={t('roll.toughness')}
          value={sheet.toughness}
          range={RANGES.attribute}
          onChange={(toughness) => change({ toughness })}
        />
        <Select
          label={t('sheet.art')}
          options={ARTS}
          value={unarmed.art ?? 'brawling'}
          titleOf={(art) => t(`sheet.${art}`)}
          onChange={(art) => changeUnarmed({ art })}
        />
        <Stepper
          label={t('sheet.unarmedSkill')}
          value={unarmed.skill}
          range={RANGES.skill}
          onChange={(skill) => changeUnarmed({ skill })}
        />
        <DiceField
          label={t('sheet.unarmedDamage')}
          value={unarmed.damage}
          onChange={(damage) => changeUnarmed({ damage })}
        />
      </div>
      <Weapons sheet={sheet} change={change} />
      <BodyTable sheet={sheet} change={change} />
    </SheetForm>
  )
}
