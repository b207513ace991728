import { secureDraw } from '@holmgang/dice'
import type { Side } from '@holmgang/rules/engine'
import type { Sheet } from '@holmgang/rules/gard'
import {
  ARMOURS,
  BARE_HANDS,
  DEFAULT_HEALING,
  FOLK,
  type Folk,
  fullGuard,
  isShield,
  outfitOf,
  RANGES,
  rollBodyPoints,
  SIZES,
  type Skill,
  skillFor,
  UNTRAINED,
  USUAL_SHAPES,
  WEAPON_SKILLS,
  WEAPONS,
  weaponTitle,
} from '@holmgang/rules/gard'
import type { SheetEditorProps } from '../../../contract/screens'
import { Fold } from '../../../library/fold'
import { SheetForm } from '../../../library/sheet-form'
import { useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check, Select } from '../../../ui/forms/options'
import { t } from '../words'
import { AbilitiesEditor } from './abilities'
import { Armour, BodyArmour, Wears } from './armour'
import { LevelsEditor, levelsOf, levelTitle } from './levels'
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

/** G1–G5: a fighter's sheet. It opens on what most fighters need, and the rest is folded away. */
export default function SheetEditor({ sheet: saved, side, inFight = false, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits(saved ?? newSheet(side))
  const { weapons, abilities = [], skills, size = 'man', fearless = false, bodyArmour } = sheet
  const stepper = (
    field: 'agility' | 'intelligence' | 'bodyPoints' | 'wounds' | 'healing',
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
  const skillStepper = (skill: Skill) => (
    <Stepper
      key={skill}
      label={t(`skill.${skill}`)}
      value={skills[skill] ?? UNTRAINED}
      range={RANGES.skill}
      onChange={(value) => change({ skills: { ...skills, [skill]: value } })}
    />
  )
  const swung = weapons.length > 0 ? weapons.map((weapon) => skillFor(weapon, weapons)) : [BARE_HANDS.skill]
  const otherSkills = WEAPON_SKILLS.filter((skill) => !swung.includes(skill))

  return (
    <SheetForm
      sheet={sheet}
      outfit={outfitOf(sheet, true)}
      weapons={weapons
        .filter((weapon) => !isShield(weapon))
        .map(({ name, length }) => ({ name, title: weaponTitle(t, name), shape: USUAL_SHAPES[length] }))}
      onChange={change}
      onSave={onSave}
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
        {skillStepper('combatExperience')}
        <p className="check">{t('sheet.guard', { guard: fullGuard(sheet) })}</p>
      </div>
      <div className="row fields">
        {stepper('bodyPoints', RANGES.bodyPoints)}
        <Armour worn={sheet} onChange={change} />
        <Wears worn={sheet} onChange={change} />
      </div>

      <h3 className="caption">{t('sheet.weapons')}</h3>
      <WeaponsEditor weapons={weapons} onChange={(weapons) => change({ weapons })} />

      <h3 className="caption">{t('sheet.skills')}</h3>
      <div className="row fields">{WEAPON_SKILLS.filter((skill) => swung.includes(skill)).map(skillStepper)}</div>

      <h3 className="caption">{t('power.title')}</h3>
      <AbilitiesEditor abilities={abilities} inFight={inFight} onChange={(abilities) => change({ abilities })} />

      <h3 className="caption">{t('sheet.seldom')}</h3>
      <Fold
        title={t('sheet.otherSkills')}
        holds={joined(
          otherSkills.map((skill) => skills[skill] !== undefined && `${t(`skill.${skill}`)} ${skills[skill]}`),
        )}
      >
        <p className="muted">{t('sheet.otherSkillsAbout', { untrained: UNTRAINED })}</p>
        <div className="row fields">{otherSkills.map(skillStepper)}</div>
      </Fold>
      <Fold
        title={t('sheet.build')}
        holds={joined([
          size !== 'man' && t(`size.${size}`),
          fearless && t('sheet.fearless'),
          bodyArmour !== undefined && `${t('sheet.bodyArmour')} ${bodyArmour}`,
        ])}
      >
        <div className="row fields">
          <Select
            label={t('sheet.size')}
            options={SIZES}
            value={size}
            titleOf={(size) => t(`size.${size}`)}
            onChange={(size) => change({ size })}
          />
          <Select
            label={t('sheet.rollFor')}
            placeholder={t('sheet.pickFolk')}
            options={Object.keys(FOLK) as Folk[]}
            value={undefined}
            titleOf={(folk) => t('sheet.folkRoll', { folk: t(`folk.${folk}`), base: FOLK[folk] })}
            onChange={(folk) => change({ bodyPoints: rollBodyPoints(folk, secureDraw) })}
          />
          <output className="check">{`${t('sheet.bodyPoints')} ${sheet.bodyPoints}`}</output>
        </div>
        <div className="row">
          <Check
            label={t('sheet.fearless')}
            checked={fearless}
            onChange={(on) => change({ fearless: on || undefined })}
          />
          <small className="muted">{t('sheet.fearlessAbout')}</small>
        </div>
        <BodyArmour worn={sheet} onChange={change} />
      </Fold>
      <Fold
        title={t('sheet.levels')}
        holds={joined(levelsOf(sheet).map(({ level, points }) => `${levelTitle(level)} ${points}`))}
      >
        <p className="muted">{t('sheet.levelsAbout')}</p>
        <LevelsEditor sheet={sheet} onChange={change} />
      </Fold>
    </SheetForm>
  )
}

const joined = (parts: readonly (string | false)[]) => parts.filter(Boolean).join(' · ')
