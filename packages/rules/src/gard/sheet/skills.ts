/** G36: the parent game's combat levels, under what each becomes. */
export const LEVELS = {
  guard: ['Försvarare', 'Skyddsvakt', 'Beskyddare', 'Sköldskydd', 'Sköldmur', 'Sköldfylking'],
  combatExperience: ['Kampvana', 'Stridsvana', 'Krigsvana'],
  shieldSkill: ['Sköldbärare', 'Sköldmästare', 'Sköldlegend'],
  weaponSkill: ['Vapenbärare', 'Vapenmästare', 'Vapenlegend'],
  fury: ['Sköldbitare', 'Bärsärk', 'Hamnskiftare'],
  hiddenAttack: ['Dold attack'],
  missileParry: ['Projektilparering'],
  leadership: ['Ledare', 'Taktiker', 'Härförare'],
  precision: ['Precisionsattack'],
  nothing: ['Extra sköldparering'],
} as const

export type Benefit = keyof typeof LEVELS
export type Level = (typeof LEVELS)[Benefit][number]

export const BENEFITS = Object.keys(LEVELS) as Benefit[]
export const LEVEL_NAMES = Object.values(LEVELS).flat()

export interface Levelled {
  /** Each level's old combat points. */
  readonly levels?: Readonly<Partial<Record<Level, number>>> | undefined
}

/** The points carry over one for one. */
export function pointsIn({ levels }: Levelled, benefit: Benefit): number {
  if (!levels || benefit === 'nothing') return 0
  if (benefit === 'missileParry' && !levels.Sköldbärare) return 0
  const names: readonly Level[] = LEVELS[benefit]
  return names.reduce((sum, name) => sum + (levels[name] ?? 0), 0)
}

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
