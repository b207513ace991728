import type { Fate, FighterId, Status } from '../engine/side'
import { type Part, pointsOf, VITAL_PARTS } from './body'
import type { Rung } from './ladder'
import { pointsIn } from './levels'
import type { Modifier } from './modifiers'
import type { Ground } from './settings'
import type { Sheet } from './sheet'
import { skillValue } from './skills'
import { BARE_HANDS, isNatural, isShield, type Weapon } from './weapon'

/** G30: a third man needs Pole distance or more. */
export const POST_DISTANCES = ['pole', 'spear', 'free'] as const

export interface Post {
  readonly subFight?: string | undefined
  readonly distance?: (typeof POST_DISTANCES)[number] | undefined
}

export interface Fighter {
  readonly id: FighterId
  readonly sheet: Sheet
  readonly guard: number
  readonly bodyPoints: number
  /** G5: being out also follows from the numbers, but only the GM says that someone is dead, or gone. */
  readonly fate?: Fate | undefined
  /** G29, G31: the last round that the fighter has used, to fight or to shoot. */
  readonly clock: number
  /** G24: the next round after this one refills the Guard, if it is spent with no opponent. */
  readonly lastFought?: number | undefined
  /** G27: whom the fighter will take on, as soon as time allows. */
  readonly joining?: { readonly opponent: FighterId; readonly distance?: Rung | undefined } | undefined
  /** G30: where a third man stands, if not at Free from the first sub-fight. */
  readonly post?: Post | undefined
  readonly dropped?: readonly string[] | undefined
  readonly partDamage?: Readonly<Partial<Record<Part, number>>> | undefined
  readonly modifiers?: readonly Modifier[] | undefined
  /** G39: the ground that the GM has given this fighter, in place of the setting's. */
  readonly ground?: Ground | undefined
  /** G39: the steps that have been spent, and not won back. */
  readonly stepsSpent?: number | undefined
  /** G41: the fighter has given up the whole match, and not only a bout. */
  readonly conceded?: true | undefined
  /** The latest cards that the fighter has turned over, for the autopilot. `shownBy` reads them. */
  readonly shown?: string | undefined
}

export function enterFight(id: FighterId, sheet: Sheet, clock = 0): Fighter {
  const bodyPoints = sheet.bodyPoints - (sheet.wounds ?? 0)
  return { id, sheet, guard: fullGuard(sheet), bodyPoints, clock, ...(sheet.dead && { fate: 'dead' }) }
}

/** G2, G36 */
export function fullGuard(sheet: Sheet): number {
  return sheet.agility + sheet.intelligence + skillValue(sheet, 'combatExperience') + pointsIn(sheet, 'guard')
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

/** G4: a fighter with no usable weapon has bare hands. */
export function weaponsOf(fighter: Fighter): readonly [Weapon, ...Weapon[]] {
  const { sheet, partDamage, dropped } = fighter
  const lost = partDamage && lostWithArms(fighter)
  const usable: readonly Weapon[] =
    lost || dropped
      ? sheet.weapons.filter((weapon) => !lost?.includes(weapon) && !dropped?.includes(weapon.name))
      : sheet.weapons
  return usable.length > 0 ? (usable as readonly [Weapon, ...Weapon[]]) : [BARE_HANDS]
}

export function weaponNamed(fighter: Fighter, name: string | undefined): Weapon {
  const weapons = weaponsOf(fighter)
  return weapons.find((weapon) => weapon.name === name) ?? weapons[0]
}
