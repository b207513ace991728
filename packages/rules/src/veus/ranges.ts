export const RANGES = {
  /** V1: a skill has no ceiling, so this is only the most that a field takes. */
  skill: [0, 999],
  attribute: [0, 999],
  value: [-99, 99],
  initiative: [-20, 20],
  points: [1, 999],
  wounds: [0, 999],
  share: [0, 100],
} as const

export const MOST_WEAPONS = 6
/** Of offence and defence as they are typed, spaces and all. */
export const LONGEST_VALUES = 20
