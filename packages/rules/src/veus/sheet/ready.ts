import type { Side } from '../../engine/side'
import type { Armoury } from '../../engine/system'
import type { Stock } from '../../melee/rules'
import { LOOKS } from './looks'
import type { Sheet, Weapon } from './sheet'

type Gear = Omit<Weapon, 'skill'>

/** V2: the values and damage of the first three are the author's. All else is ours. */
export const GEAR = {
  spade: { name: 'Spade', long: '15/10', short: '5/10', damage: '3d6', strength: 40, twoHanded: true },
  knife: { name: 'Knife', long: '0/0', short: '5/5', damage: '2d6', initiative: 1 },
  sword: { name: 'Sword', long: '20/15', short: '10/10', damage: '4d6+2', strength: 50 },
  axe: { name: 'Fire axe', long: '30/10', short: '5/10', damage: '3d12', strength: 55 },
  pipe: { name: 'Iron pipe', long: '10/10', short: '5/5', damage: '3d6', strength: 45 },
  spear: { name: 'Scrap spear', long: '25/15', short: '0/0', damage: '4d6+2', strength: 40, twoHanded: true },
  knuckledusters: { name: 'Knuckledusters', long: '0/0', short: '5/0', damage: '2d6', initiative: 1, adds: true },
} satisfies Record<string, Gear>

type Numbers = [strength: number, toughness: number, unarmed: number, damage: string]

function ready(name: string, side: Side, numbers: Numbers, ...held: [Gear, number][]): Sheet {
  const [strength, toughness, skill, damage] = numbers
  const weapons = held.map(([gear, level]) => ({ ...gear, skill: level }))
  return { name, side, strength, toughness, unarmed: { skill, damage }, weapons }
}

/** Most blows miss or are stopped, so two usual bodies take some fifty blows to settle a duel. */
const GAUNT = { head: 25, chest: 60, stomach: 40 }

const mira = { ...ready('Mira', 'heroes', [55, 60, 55, '1d4'], [GEAR.sword, 65], [GEAR.knife, 60]), look: LOOKS.mira }
const oskar = { ...ready('Oskar', 'heroes', [70, 70, 55, '1d6'], [GEAR.spear, 60]), look: LOOKS.oskar }
const juno = { ...ready('Juno', 'heroes', [50, 55, 75, '1d6'], [GEAR.knuckledusters, 65]), look: LOOKS.juno }
const raider = {
  ...ready('Raider', 'enemies', [60, 50, 45, '1d6'], [GEAR.axe, 60], [GEAR.knife, 60]),
  body: GAUNT,
  look: LOOKS.raider,
}
const scavenger = {
  ...ready('Scavenger', 'enemies', [45, 40, 40, '1d4'], [GEAR.spade, 50]),
  body: GAUNT,
  look: LOOKS.scavenger,
}
const warlord = { ...ready('Warlord', 'enemies', [65, 65, 55, '1d6'], [GEAR.sword, 55]), look: LOOKS.warlord }
const sentry = { ...ready('Sentry', 'enemies', [50, 45, 40, '1d4'], [GEAR.pipe, 45]), look: LOOKS.sentry }
const mutant = {
  ...ready('Mutant', 'enemies', [90, 80, 55, '3d6']),
  body: { head: 50, chest: 120, stomach: 80 },
  look: LOOKS.mutant,
}

export const STOCK: Stock<Sheet> = {
  ready: [mira, oskar, juno, raider, scavenger, warlord, sentry, mutant],
  samples: {
    duel: { fighters: [mira, raider] },
    battle: { fighters: [mira, oskar, juno, warlord, raider, scavenger], reserve: [sentry, mutant] },
  },
  swedish: {
    Raider: 'Plundrare',
    Scavenger: 'Skrotsamlare',
    Warlord: 'Krigsherre',
    Sentry: 'Vaktpost',
    Knife: 'Kniv',
    Sword: 'Svärd',
    'Fire axe': 'Brandyxa',
    'Iron pipe': 'Järnrör',
    'Scrap spear': 'Skrotspjut',
    Knuckledusters: 'Knogjärn',
  },
}

export const armoury: Armoury<Sheet, Omit<Weapon, 'skill'>> = {
  weapons: Object.values(GEAR),
  carriedBy: ({ weapons }) => weapons.map(({ skill: _, ...gear }) => gear),
  bearerOf: (gear) => ({
    name: gear.name,
    side: 'heroes',
    strength: 60,
    toughness: 55,
    unarmed: { skill: 60, damage: '1d6' },
    weapons: [{ ...gear, skill: 60 }],
  }),
}
