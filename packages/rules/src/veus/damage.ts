import { type Dice, dice, notation, parseDice } from '@holmgang/dice'
import type { Sheet, Weapon } from './sheet'
import { diceDropped } from './weapon'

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
