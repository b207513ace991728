import type { FighterId } from '../engine/side'
import type { Sheet } from './sheet'
import { skillValue } from './skills'
import { BARE_HANDS, type Weapon } from './weapon'

export interface Fighter {
  readonly id: FighterId
  readonly sheet: Sheet
  readonly guard: number
  readonly bodyPoints: number
  /** G5: being out follows from the numbers, but only the GM says that someone is dead. */
  readonly dead: boolean
}

export function enterFight(id: FighterId, sheet: Sheet): Fighter {
  const bodyPoints = sheet.bodyPoints - (sheet.wounds ?? 0)
  return { id, sheet, guard: fullGuard(sheet), bodyPoints, dead: sheet.dead ?? false }
}

/** G2 */
export function fullGuard(sheet: Pick<Sheet, 'agility' | 'intelligence' | 'skills'>): number {
  return sheet.agility + sheet.intelligence + skillValue(sheet, 'combatExperience')
}

/** G5 */
export function isOut({ bodyPoints, dead }: Fighter): boolean {
  return bodyPoints <= 0 || dead
}

/** G4: a fighter with no weapon has bare hands. */
export function weaponsOf({ sheet }: Fighter): readonly [Weapon, ...Weapon[]] {
  const [first = BARE_HANDS, ...others] = sheet.weapons
  return [first, ...others]
}

export function weaponNamed(fighter: Fighter, name: string | undefined): Weapon {
  const weapons = weaponsOf(fighter)
  return weapons.find((weapon) => weapon.name === name) ?? weapons[0]
}
