import type { Armoury } from '../../engine/armoury'
import { ARMOURS, WEAPONS } from './gear'
import type { Sheet } from './sheet'
import { isInHand, isShield, type Weapon } from './weapon'

/** A missile is for a third man, a shield goes with another weapon, and nobody can buy a claw. */
function isForDuels(weapon: Weapon): boolean {
  return isInHand(weapon.length) && !isShield(weapon) && weapon.skill !== 'spell'
}

/** G4: the author hopes that damage, length and price between them leave no weapon plainly the best. */
export const armoury: Armoury<Sheet, Weapon> = {
  weapons: Object.values<Weapon>(WEAPONS).filter((weapon) => isForDuels(weapon) && weapon.price !== undefined),
  carriedBy: ({ weapons }) => weapons.filter(isForDuels),
  bearerOf: (weapon) => ({
    name: weapon.name,
    side: 'heroes',
    agility: 11,
    intelligence: 10,
    bodyPoints: 26,
    armour: ARMOURS.leather,
    skills: { combatExperience: 10, [weapon.skill]: 12 },
    weapons: [weapon],
  }),
}
