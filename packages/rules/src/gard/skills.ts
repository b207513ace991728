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

export function skillValue({ skills }: { readonly skills: Skills }, skill: Skill): number {
  return skills[skill] ?? UNTRAINED
}
