import { LOOKS } from './looks'
import type { Sheet } from './sheet'
import { WEAPONS } from './weapon'

const { broadsword, shield, spear, longAxe, seax, greatsword, staff } = WEAPONS

/**
 * Six of our own, who fight differently and are evenly matched on Holmgang terms. A point of Guard is worth one or
 * two points of winning chance, so run `npm run bench:master -- --only terms` after any change.
 * `examples/duellists.json` holds the same sheets.
 */
export const DUELLISTS = {
  ylva: {
    name: 'Ylva',
    side: 'heroes',
    look: LOOKS.ylva,
    agility: 7,
    intelligence: 6,
    bodyPoints: 25,
    armour: 3,
    skills: { combatExperience: 10, oneHandedAndShield: 10 },
    weapons: [broadsword, shield],
    levels: { Sköldskydd: 1, Sköldbärare: 1 },
  },
  orm: {
    name: 'Orm',
    side: 'heroes',
    look: LOOKS.orm,
    agility: 7,
    intelligence: 7,
    bodyPoints: 27,
    armour: 2,
    skills: { combatExperience: 9, polearms: 12 },
    weapons: [spear],
  },
  ulf: {
    name: 'Ulf',
    side: 'heroes',
    look: LOOKS.ulf,
    agility: 12,
    intelligence: 5,
    bodyPoints: 30,
    armour: 1,
    skills: { combatExperience: 11, polearms: 8 },
    weapons: [{ ...longAxe, damage: '2d6+1' }],
    levels: { Bärsärk: 2 },
  },
  tove: {
    name: 'Tove',
    side: 'heroes',
    look: LOOKS.tove,
    agility: 12,
    intelligence: 9,
    bodyPoints: 22,
    armour: 1,
    skills: { combatExperience: 13, oneHanded: 12 },
    weapons: [{ ...seax, damage: '1d8!' }],
  },
  signe: {
    name: 'Signe',
    side: 'heroes',
    look: LOOKS.signe,
    agility: 4,
    intelligence: 6,
    bodyPoints: 26,
    armour: 4,
    skills: { combatExperience: 9, polearms: 10 },
    weapons: [{ ...greatsword, damage: '1d12' }],
    levels: { Krigsvana: 2 },
  },
  vide: {
    name: 'Vide',
    side: 'heroes',
    look: LOOKS.vide,
    agility: 8,
    intelligence: 16,
    bodyPoints: 25,
    armour: 0,
    skills: { combatExperience: 10, polearms: 14 },
    weapons: [{ ...staff, damage: '1d8!' }],
  },
} as const satisfies Record<string, Sheet>

export type DuellistId = keyof typeof DUELLISTS
