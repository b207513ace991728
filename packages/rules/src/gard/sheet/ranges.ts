/** The least and the most that a sheet takes. They leave room for giants: people's attributes run from 3 to 18. */
export const RANGES = {
  attribute: [0, 99],
  skill: [0, 99],
  bodyPoints: [1, 999],
  armour: [0, 99],
  weapons: [0, 8],
  abilities: [0, 8],
  uses: [1, 99],
  rounds: [1, 99],
  price: [0, 1_000_000],
  wounds: [0, 1998],
  healing: [0, 999],
  level: [1, 99],
  modifier: [-99, 99],
} as const

/** No blow takes a fighter further under zero than this, so that the wounds always fit the sheet. */
export const LOWEST_BODY_POINTS = -999
