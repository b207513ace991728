import { type Dice, dice, notation, parseDice } from '@holmgang/dice'
import { onceEach } from '../../engine/data/memo'
import { type Area, type Distance, UNARMED } from '../options'
import { handsOf } from './body'
import type { Sheet, Weapon } from './sheet'

/** V2: offence and defence, as in `15/10`. */
export const VALUES = /^([+-]?\d\d?)\s*\/\s*([+-]?\d\d?)$/
export const NO_VALUES = '0/0'

export interface Values {
  readonly offence: number
  readonly defence: number
}

/** V2: offence is the left number. */
export function valuesAt(weapon: Pick<Weapon, Distance>, distance: Distance): Values {
  const [, offence, defence] = VALUES.exec(weapon[distance]) ?? []
  // Adding 0 takes the sign from a typed -0, which JSON would not keep.
  return { offence: Number(offence) + 0, defence: Number(defence) + 0 }
}

/** V2, V8: the unarmed have 0/0, their own skill and their own damage. */
function bareHands({ unarmed: { skill, damage } }: Sheet): Weapon {
  return { name: UNARMED, skill, damage, long: NO_VALUES, short: NO_VALUES }
}

/** All that a fighter can fight with, by name. V11: a weapon needs a hand that works, or two. */
export const weaponsOf = onceEach((sheet: Sheet): readonly [Weapon, ...Weapon[]] => {
  const held = sheet.weapons.filter(({ twoHanded }) => handsOf(sheet) >= (twoHanded ? 2 : 1))
  const all = [...held, bareHands(sheet)]
  return all.filter((weapon) => all.find(({ name }) => name === weapon.name) === weapon) as [Weapon, ...Weapon[]]
})

/** The one that they last attacked with, while they can hold it. It is also what they defend with. */
export function inHand({ sheet, weapon }: { readonly sheet: Sheet; readonly weapon?: string | undefined }): Weapon {
  const weapons = weaponsOf(sheet)
  return weapons.find(({ name }) => name === weapon) ?? weapons[0]
}

/** V9: a blow with knuckledusters is still a punch. */
export function isPunch({ name, adds }: Weapon): boolean {
  return name === UNARMED || !!adds
}

/** V12 */
export function usualAim(weapon: Weapon): Area {
  return isPunch(weapon) ? 'high' : 'any'
}

/** V10: 6 to 15 under the requirement drops one die, 16 to 25 two, and so on. */
export function diceDropped(
  { strength }: Pick<Sheet, 'strength'>,
  { strength: needed = 0 }: Pick<Weapon, 'strength'>,
): number {
  return Math.max(0, Math.ceil((needed - strength - 5) / 10))
}

type Pool = Dice['pools'][number]

/** V9: a weapon's damage replaces the unarmed damage, or adds to it. V10: a weak arm rolls fewer dice. */
export function damageDice(
  sheet: Pick<Sheet, 'strength' | 'unarmed'>,
  weapon: Pick<Weapon, 'damage' | 'strength' | 'adds'>,
): string {
  const own = dice(weapon.damage)
  const pools = withoutDice(own.pools, diceDropped(sheet, weapon))
  const base = dice(weapon.adds ? sheet.unarmed.damage : '0')
  return notation({ pools: [...base.pools, ...pools], bonus: base.bonus + own.bonus })
}

/** V9: two kinds of damage that can each be rolled may be too much when they are added. */
export function isTooManyDice(...[sheet, weapon]: Parameters<typeof damageDice>): boolean {
  const areDice = [sheet.unarmed.damage, weapon.damage].every((text) => parseDice(text).ok)
  return areDice && !parseDice(damageDice(sheet, weapon)).ok
}

/** V7: damage stops at 0. V11: a part with no points left has none to lose. */
export function pointsDealt(total: number, left: number): number {
  return left > 0 ? Math.max(0, total) : 0
}

/** V10 speaks of d6s, so they go first. A weapon that has none loses its last dice instead. */
function withoutDice(pools: readonly Pool[], dropped: number): readonly Pool[] {
  const adding = pools.filter(({ sign }) => sign > 0)
  const pool = adding.find(({ sides }) => sides === 6) ?? adding.at(-1)
  if (!pool || dropped === 0) return pools
  const count = pool.count - 1
  const keep = pool.keep && { keep: { ...pool.keep, count: Math.min(pool.keep.count, count) } }
  const left = pools.flatMap((each) => (each === pool ? { ...pool, count, ...keep } : each))
  return withoutDice(
    left.filter((each) => each.count > 0),
    dropped - 1,
  )
}
