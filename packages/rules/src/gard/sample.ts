import { ARMOURS, WEAPONS } from './gear'
import type { Sheet } from './sheet'

const ARVE: Sheet = {
  name: 'Arve',
  side: 'heroes',
  agility: 12,
  intelligence: 10,
  bodyPoints: 28,
  armour: ARMOURS.leather,
  skills: { combatExperience: 10, oneHanded: 12, oneHandedAndShield: 12 },
  weapons: [WEAPONS.broadsword, WEAPONS.shield],
}

const ERIK: Sheet = {
  name: 'Erik',
  side: 'enemies',
  agility: 11,
  intelligence: 9,
  bodyPoints: 26,
  armour: ARMOURS.leather,
  skills: { combatExperience: 10, polearms: 12 },
  weapons: [WEAPONS.spear],
}

export const SAMPLE_DUEL = [ARVE, ERIK]
