import { WEAPONS } from './gear'
import type { Sheet } from './sheet'

const { broadsword, shield, spear, longAxe, seax, greatsword, staff } = WEAPONS

const BASE = { side: 'heroes', agility: 9, intelligence: 9, bodyPoints: 25, armour: 2 } as const

/** Six of our own, who fight differently and are evenly matched on Holmgang terms. */
export const DUELLISTS = {
  ylva: {
    ...BASE,
    name: 'Ylva',
    skills: { combatExperience: 10, oneHandedAndShield: 12 },
    weapons: [broadsword, shield],
  },
  orm: { ...BASE, name: 'Orm', skills: { combatExperience: 10, polearms: 12 }, weapons: [spear] },
  ulf: { ...BASE, name: 'Ulf', skills: { combatExperience: 10, polearms: 12 }, weapons: [longAxe] },
  tove: { ...BASE, name: 'Tove', skills: { combatExperience: 10, oneHanded: 12 }, weapons: [seax] },
  signe: { ...BASE, name: 'Signe', skills: { combatExperience: 10, polearms: 12 }, weapons: [greatsword] },
  vide: { ...BASE, name: 'Vide', skills: { combatExperience: 10, polearms: 12 }, weapons: [staff] },
} as const satisfies Record<string, Sheet>

export type DuellistId = keyof typeof DUELLISTS
