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
