import type { Sheet } from '@holmgang/rules/gard'
import {
  BENEFITS,
  DEFAULT_LEVEL_SKILL,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  pointsIn,
  RANGES,
  WEAPON_SKILLS,
} from '@holmgang/rules/gard'
import { Trash2 } from 'lucide-react'
import { IconButton } from '../../../ui/button'
import { Stepper } from '../../../ui/forms/numbers'
import { Select } from '../../../ui/forms/options'
import { t as common } from '../../../words'
import { t } from '../words'

/** Levels keep the parent game's Swedish names, and other languages say what each means. */
export function levelTitle(level: Level): string {
  const meaning = t(`level.${level}`)
  return meaning === level ? level : `${level} (${meaning})`
}

function becameText(sheet: Sheet, benefit: (typeof BENEFITS)[number] | 'needsShield', points: number): string {
  return t(`became.${benefit}`, { points, skill: t(`skill.${sheet.levelSkill ?? DEFAULT_LEVEL_SKILL}`) })
}

/** G36: each level on a sheet, and what it became. */
export function levelsOf(sheet: Sheet): { level: Level; points: number; became: string }[] {
  return BENEFITS.flatMap((benefit) =>
    LEVELS[benefit].flatMap((level) => {
      const points = sheet.levels?.[level]
      const lacksShield = benefit === 'missileParry' && !pointsIn(sheet, benefit)
      return points ? [{ level, points, became: becameText(sheet, lacksShield ? 'needsShield' : benefit, points) }] : []
    }),
  )
}

const benefitOf = (level: Level) =>
  BENEFITS.find((benefit) => LEVELS[benefit].some((each) => each === level)) ?? 'nothing'

export function LevelsEditor({ sheet, onChange }: { sheet: Sheet; onChange(change: Partial<Sheet>): void }) {
  const set = (level: Level, points: number | undefined) => {
    const levels = Object.entries({ ...sheet.levels, [level]: points }).filter(([, value]) => value)
    onChange({ levels: levels.length > 0 ? Object.fromEntries(levels) : undefined })
  }
  return (
    <>
      {levelsOf(sheet).map(({ level, points, became }) => (
        <div key={level} className="row fields">
          <Stepper
            label={levelTitle(level)}
            value={points}
            range={RANGES.level}
            onChange={(value) => set(level, value)}
          />
          <IconButton
            icon={Trash2}
            label={common('library.remove', { name: level })}
            onClick={() => set(level, undefined)}
          />
          <p className="check">{became}</p>
        </div>
      ))}
      <div className="row fields">
        <Select
          hideLabel
          label={t('sheet.addLevel')}
          placeholder={t('sheet.addLevel')}
          options={LEVEL_NAMES.filter((level) => !sheet.levels?.[level])}
          value={undefined}
          titleOf={(level) => `${levelTitle(level)}: ${becameText(sheet, benefitOf(level), 1)}`}
          onChange={(level) => set(level, 1)}
        />
        {pointsIn(sheet, 'weaponSkill') > 0 && (
          <Select
            label={t('sheet.levelSkill')}
            options={WEAPON_SKILLS}
            value={sheet.levelSkill ?? DEFAULT_LEVEL_SKILL}
            titleOf={(skill) => t(`skill.${skill}`)}
            onChange={(levelSkill) => onChange({ levelSkill })}
          />
        )}
      </div>
    </>
  )
}
