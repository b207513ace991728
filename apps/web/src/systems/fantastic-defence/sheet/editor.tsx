import { parseDice } from '@holmgang/dice'
import type { Side } from '@holmgang/rules'
import type { Attack, Sheet } from '@holmgang/rules/fantastic-defence'
import {
  criticalDice,
  FIXED_DEFENCE,
  MOST_ATTACKS,
  outfitOf,
  RANGES,
  USUAL_LEVEL,
} from '@holmgang/rules/fantastic-defence'
import type { SheetEditorProps } from '../../../contract/screens'
import { DiceField, Items, NameField, SheetForm } from '../../../library/sheet-form'
import { Button } from '../../../ui/button'
import { type Change, useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check } from '../../../ui/forms/options'
import { t } from '../words'
import { BONUSES } from './facts'
import { StatBlock } from './stat-block'

const newAttack = (): Attack => ({ name: t('sheet.sword'), bonus: 3, damage: '1d8+1', threat: 19, multiplier: 2 })

function newSheet(side: Side): Sheet {
  return {
    name: '',
    side,
    hitPoints: 12,
    armourClass: FIXED_DEFENCE + 4,
    dexterityBonus: 0,
    initiative: 0,
    attacks: [newAttack()],
  }
}

export default function SheetEditor({ sheet: saved, side, inFight, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits(saved ?? newSheet(side))
  const { attacks } = sheet
  const stepper = (field: keyof typeof RANGES & keyof Sheet, unset = 0) => (
    <Stepper
      label={t(`sheet.${field}`)}
      value={sheet[field] ?? unset}
      range={RANGES[field]}
      onChange={(value) => change({ [field]: value })}
    />
  )

  return (
    <>
      <StatBlock sheet={sheet} onChange={change} />
      <SheetForm
        sheet={sheet}
        outfit={outfitOf(sheet, true)}
        weapons={sheet.attacks}
        onChange={change}
        onSave={onSave}
        beside={
          <Check
            label={t('sheet.hero')}
            checked={sheet.hero ?? sheet.side === 'heroes'}
            onChange={(hero) => change({ hero })}
          />
        }
        hurts={!inFight && stepper('wounds')}
      >
        <div className="row fields">
          {stepper('hitPoints')}
          {stepper('armourClass')}
          {stepper('level', USUAL_LEVEL)}
          {BONUSES.map((field) => (
            <Stepper
              key={field}
              label={t(`sheet.${field}`)}
              value={sheet[field] ?? 0}
              range={RANGES.bonus}
              onChange={(value) => change({ [field]: value })}
            />
          ))}
        </div>
        <h3 className="caption">{t('sheet.attacks')}</h3>
        <Items
          items={attacks}
          labelOf={(number) => t('attack.number', { number })}
          nameOf={({ name }) => name}
          onChange={(changed) => change({ attacks: changed })}
        >
          {(attack, changeAttack) => <AttackFields attack={attack} change={changeAttack} />}
        </Items>
        <div className="row">
          <Button
            disabled={attacks.length >= MOST_ATTACKS}
            onClick={() => change({ attacks: [...attacks, attacks.at(-1) ?? newAttack()] })}
          >
            {t('attack.add')}
          </Button>
        </div>
      </SheetForm>
    </>
  )
}

function AttackFields({ attack, change }: { attack: Attack; change: Change<Attack> }) {
  const stepper = (field: 'bonus' | 'threat' | 'multiplier') => (
    <Stepper
      label={t(`attack.${field}`)}
      value={attack[field]}
      range={RANGES[field]}
      onChange={(value) => change({ [field]: value })}
    />
  )
  // A critical rolls the damage several times, which can pass the limits of one roll.
  const isTooMany = parseDice(attack.damage).ok && !parseDice(criticalDice(attack)).ok
  return (
    <>
      <NameField label={t('weapon')} size={9} value={attack.name} onChange={(name) => change({ name })} />
      {stepper('bonus')}
      <DiceField
        label={t('roll.damage')}
        value={attack.damage}
        onChange={(damage) => change({ damage })}
        problem={isTooMany ? t('attack.tooMany') : undefined}
      />
      {stepper('threat')}
      {stepper('multiplier')}
      <Stepper
        label={t('attack.alone')}
        value={attack.alone ?? attack.bonus}
        range={RANGES.bonus}
        onChange={(alone) => change({ alone: alone === attack.bonus ? undefined : alone })}
      />
    </>
  )
}
