import type { FighterId, Status } from '../../engine/side'
import type { fighterSchema, Stored } from '../files/stored'
import { type Part, pointsOf, VITAL_PARTS } from '../sheet/body'
import type { Sheet } from '../sheet/sheet'
import { pointsIn, skillValue } from '../sheet/skills'
import { BARE_HANDS, isNatural, isShield, type Weapon } from '../sheet/weapon'

/** G30: a third man needs Pole distance or more. */
export const POST_DISTANCES = ['pole', 'spear', 'free'] as const

export type Fighter = Stored<typeof fighterSchema>
export type Post = NonNullable<Fighter['post']>

export function enterFight(id: FighterId, sheet: Sheet, clock = 0): Fighter {
  const bodyPoints = sheet.bodyPoints - (sheet.wounds ?? 0)
  return { id, sheet, guard: fullGuard(sheet), bodyPoints, clock, ...(sheet.dead && { fate: 'dead' }) }
}

/** G2, G36 */
export function fullGuard(sheet: Sheet): number {
  return sheet.agility + sheet.intelligence + skillValue(sheet, 'combatExperience') + pointsIn(sheet, 'guard')
}

export function missing(fighter: Fighter, bar: 'guard' | 'bodyPoints'): number {
  return (bar === 'guard' ? fullGuard(fighter.sheet) : fighter.sheet.bodyPoints) - fighter[bar]
}

export function partLeft({ sheet, partDamage }: Fighter, part: Part): number {
  return pointsOf(part, sheet.bodyPoints) - (partDamage?.[part] ?? 0)
}

export function hasLost(fighter: Fighter, ...parts: readonly Part[]): boolean {
  return !!fighter.partDamage && parts.some((part) => partLeft(fighter, part) <= 0)
}

/** G5, G35 */
export function statusOf(fighter: Fighter): Status {
  return (
    fighter.fate ??
    (fighter.bodyPoints <= 0 || (fighter.partDamage && hasLost(fighter, ...VITAL_PARTS)) ? 'out' : 'standing')
  )
}

export function isOut(fighter: Fighter): boolean {
  return statusOf(fighter) !== 'standing'
}

const TWO_HANDED: readonly Weapon['skill'][] = ['polearms', 'archery', 'crossbow']

/** G35: the right arm holds the first weapon, and the left the shield or else the second. Some take both. */
function lostWithArms(fighter: Fighter): (Weapon | undefined)[] {
  const held = fighter.sheet.weapons.filter(({ length, skill }) => !isNatural(length) && skill !== 'spell')
  const right = held.find((weapon) => !isShield(weapon))
  const left = held.find(isShield) ?? held.find((weapon) => weapon !== right)
  return [
    hasLost(fighter, 'rightArm') ? right : undefined,
    hasLost(fighter, 'leftArm') ? left : undefined,
    ...(hasLost(fighter, 'rightArm', 'leftArm') ? held.filter(({ skill }) => TWO_HANDED.includes(skill)) : []),
  ]
}

function stillHeld(fighter: Fighter): readonly Weapon[] {
  const lost = fighter.partDamage ? lostWithArms(fighter) : []
  return fighter.sheet.weapons.filter((weapon) => !lost.includes(weapon) && !fighter.dropped?.includes(weapon.name))
}

/** G4: a fighter with no usable weapon has bare hands. */
export function weaponsOf(fighter: Fighter): readonly [Weapon, ...Weapon[]] {
  const usable: readonly Weapon[] = fighter.partDamage || fighter.dropped ? stillHeld(fighter) : fighter.sheet.weapons
  return usable.length > 0 ? (usable as readonly [Weapon, ...Weapon[]]) : [BARE_HANDS]
}

export function weaponNamed(fighter: Fighter, name: string | undefined): Weapon {
  const weapons = weaponsOf(fighter)
  for (const weapon of weapons) if (weapon.name === name) return weapon
  return weapons[0]
}
