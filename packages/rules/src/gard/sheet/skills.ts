import { type Levelled, pointsIn } from './levels'

/** G1 */
export const WEAPON_SKILLS = [
  'brawling',
  'oneHanded',
  'oneHandedAndShield',
  'polearms',
  'thrown',
  'sling',
  'archery',
  'crossbow',
] as const
export type WeaponSkill = (typeof WEAPON_SKILLS)[number]

export const SKILLS = [...WEAPON_SKILLS, 'combatExperience'] as const
export type Skill = (typeof SKILLS)[number]

export type Skills = Readonly<Partial<Record<Skill, number>>>

/** G2: what a skill is when the sheet leaves it out. */
export const UNTRAINED = 5

interface Skilled extends Levelled {
  readonly skills: Skills
  /** G36: the one skill that Vapenbärare and its like go to. */
  readonly levelSkill?: WeaponSkill | undefined
}

export const DEFAULT_LEVEL_SKILL = 'oneHanded'

/** With what the combat levels add (G36). */
export function skillValue(sheet: Skilled, skill: Skill): number {
  return (
    (sheet.skills[skill] ?? UNTRAINED) +
    (skill === 'combatExperience' ? pointsIn(sheet, 'combatExperience') : 0) +
    (skill === 'oneHandedAndShield' ? pointsIn(sheet, 'shieldSkill') : 0) +
    (skill === (sheet.levelSkill ?? DEFAULT_LEVEL_SKILL) ? pointsIn(sheet, 'weaponSkill') : 0)
  )
}
