import { DEFAULT_SETTINGS, DUELLISTS, PRESETS, READY, WEAPONS } from '@holmgang/rules/gard'

const { broadsword, spear } = WEAPONS

const fighter = (weapon) => ({
  name: weapon.name,
  agility: 10,
  intelligence: 10,
  bodyPoints: 27,
  armour: 2,
  skills: { combatExperience: 10, oneHanded: 12, polearms: 12 },
  weapons: [weapon],
})

export function encounter(heroes, enemies, settings = {}) {
  const sheets = Object.entries({ heroes, enemies }).flatMap(([side, all]) => all.map((sheet) => ({ ...sheet, side })))
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    fighters: sheets.map((sheet, at) => ({ id: `f${at + 1}`, sheet })),
  }
}

/** Each with the names of its two seats, the hero's first. */
export const DUELS = [
  {
    seats: ['equal, as hero', 'equal, as enemy'],
    isEqual: true,
    ...encounter([fighter(broadsword)], [fighter(broadsword)]),
  },
  {
    seats: ['sword against spear', 'spear against sword'],
    isEqual: false,
    ...encounter([fighter(broadsword)], [fighter(spear)]),
  },
]

const STOCK = Object.keys(READY).flatMap((id) => (id in DUELLISTS ? [] : READY[id]))

/** No two are alike, so that none can use what the master has worked out for another. */
const crowd = (count) =>
  Array.from({ length: count }, (_, at) => ({
    ...STOCK[at % STOCK.length],
    agility: 3 + Math.floor(at / STOCK.length),
  }))

const monster = (bonus) => ({
  ...fighter(broadsword),
  size: 'longReach',
  bodyPoints: 999,
  levels: { Försvarare: 99, Skyddsvakt: 99, Beskyddare: 99 },
  weapons: ['shield', 'dagger', 'sword', 'pole', 'spear', 'ranged', 'claw', 'bite'].map((length, at) => ({
    name: length,
    length,
    skill: 'oneHanded',
    damage: `100d1000!+${bonus + at}`,
    bodyDamage: `100d1000!>=2+${bonus + at}`,
  })),
})

function oneAgainst(count, settings) {
  const all = encounter([READY.knight], crowd(count), settings)
  return { ...all, pairs: all.fighters.slice(1).map(({ id }) => ({ between: ['f1', id] })) }
}

/** Where a choice should cost most. Everyone is a master, for the given number of beats. */
const ordealsOn = (terms) => ({
  '100 against 100': { beats: 300, ...encounter(crowd(100), crowd(100).toReversed(), terms) },
  '1 against 199': { beats: 3, ...oneAgainst(199, terms) },
  'eight weapons of 100d1000!': {
    beats: 50,
    ...encounter([monster(0)], [monster(8)], { ...terms, movement: 'extended', gear: 'double' }),
  },
})

export const ORDEALS = ordealsOn({})

export const ORDEALS_ON_TERMS = {
  ...ordealsOn(PRESETS.holmgang),
  '12 against 12': { beats: 60, ...encounter(crowd(12), crowd(12).toReversed(), PRESETS.holmgang) },
  'to the fall, with reads and 5 steps': {
    beats: 200,
    ...encounter([READY.arve], [READY.erik], { reads: 'on', ground: 5 }),
  },
}
