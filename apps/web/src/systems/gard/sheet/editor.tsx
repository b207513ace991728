import { secureDraw } from '@holmgang/dice'
import type { Side } from '@holmgang/rules/engine'
import type { Sheet } from '@holmgang/rules/gard'
import {
  ARMOURS,
  DEFAULT_HEALING,
  FOLK,
  type Folk,
  fullGuard,
  isShield,
  outfitOf,
  RANGES,
  rollBodyPoints,
  SIZES,
  SKILLS,
  UNTRAINED,
  USUAL_SHAPES,
  WEAPONS,
  weaponTitle,
} from '@holmgang/rules/gard'
import type { SheetEditorProps } from '../../../contract/screens'
import { SheetForm } from '../../../library/sheet-form'
import { useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'
import { LevelsEditor } from './levels'
import { WeaponsEditor } from './weapons'

function newSheet(side: Side): Sheet {
  return {
    name: '',
    side,
    agility: 10,
    intelligence: 10,
    bodyPoints: 27,
    armour: ARMOURS.leather,
    skills: { combatExperience: 10, oneHanded: 10, oneHandedAndShield: 10, polearms: 10 },
    weapons: [WEAPONS.broadsword],
  }
}

/** G1–G5: a fighter's sheet. */
export default function SheetEditor({ sheet: saved, side, inFight, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits(saved ?? newSheet(side))
  const stepper = (
    field: 'agility' | 'intelligence' | 'bodyPoints' | 'armour' | 'bodyArmour' | 'wounds' | 'healing',
    range: readonly [number, number],
    unset = 0,
  ) => (
    <Stepper
      label={t(`sheet.${field}`)}
      value={sheet[field] ?? unset}
      range={range}
      onChange={(value) => change({ [field]: value })}
    />
  )

  return (
    <SheetForm
      sheet={sheet}
      outfit={outfitOf(sheet, true)}
      weapons={sheet.weapons
        .filter((weapon) => !isShield(weapon))
        .map(({ name, length }) => ({ name, title: weaponTitle(t, name), shape: USUAL_SHAPES[length] }))}
      onChange={change}
      onSave={onSave}
      beside={
        <Select
          label={t('sheet.size')}
          options={SIZES}
          value={sheet.size ?? 'man'}
          titleOf={(size) => t(`size.${size}`)}
          onChange={(size) => change({ size })}
        />
      }
      hurts={
        !inFight && (
          <>
            {stepper('wounds', RANGES.wounds)}
            {stepper('healing', RANGES.healing, DEFAULT_HEALING)}
          </>
        )
      }
    >
      <div className="row fields">
        {stepper('agility', RANGES.attribute)}
        {stepper('intelligence', RANGES.attribute)}
        <p className="check">{t('sheet.guard', { guard: fullGuard(sheet) })}</p>
      </div>
      <div className="row fields">
        {stepper('bodyPoints', RANGES.bodyPoints)}
        <Select
          label={t('sheet.rollFor')}
          placeholder={t('sheet.pickFolk')}
          options={Object.keys(FOLK) as Folk[]}
          value={undefined}
          titleOf={(folk) => t('sheet.folkRoll', { folk: t(`folk.${folk}`), base: FOLK[folk] })}
          onChange={(folk) => change({ bodyPoints: rollBodyPoints(folk, secureDraw) })}
        />
        {stepper('armour', RANGES.armour)}
        <Select
          label={t('sheet.wears')}
          placeholder={t('sheet.ownArmour')}
          options={ARMOUR_IDS}
          value={ARMOUR_IDS.find((id) => ARMOURS[id] === sheet.armour)}
          titleOf={(id) => t(`armour.${id}`)}
          onChange={(id) => change({ armour: ARMOURS[id] })}
        />
        {stepper('bodyArmour', RANGES.armour, sheet.armour)}
      </div>

      <h3 className="caption">{t('sheet.weapons')}</h3>
      <WeaponsEditor weapons={sheet.weapons} onChange={(weapons) => change({ weapons })} />

      <h3 className="caption">{t('sheet.skills')}</h3>
      <div className="row fields">
        {SKILLS.map((skill) => (
          <Stepper
            key={skill}
            label={t(`skill.${skill}`)}
            value={sheet.skills[skill] ?? UNTRAINED}
            range={RANGES.skill}
            onChange={(value) => change({ skills: { ...sheet.skills, [skill]: value } })}
          />
        ))}
      </div>

      <h3 className="caption">{t('sheet.levels')}</h3>
      <LevelsEditor sheet={sheet} onChange={change} />
    </SheetForm>
  )
}

const ARMOUR_IDS = Object.keys(ARMOURS) as (keyof typeof ARMOURS)[]
