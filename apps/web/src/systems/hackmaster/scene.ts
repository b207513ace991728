import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { CombatView, FighterView, Ruling } from '@holmgang/rules/hackmaster'
import { weaponOf } from '@holmgang/rules/hackmaster'
import { rule as anyRule, type Rule } from '../../table/rule'

export type Fight = FightView<CombatView>

export interface FighterProps {
  fight: Fight
  fighter: FighterId
}

export const rule: Rule<Ruling> = anyRule

/** The second of the next blow, whoever strikes it. */
export function soonestBlow({ fighters }: CombatView): number | undefined {
  const seconds = Object.values(fighters).flatMap(({ nextBlow }) => nextBlow ?? [])
  return seconds.length > 0 ? Math.min(...seconds) : undefined
}

/** The speed of the weapon in hand, or of the named one. A veil hides it. */
export function speedOf({ known, weapon: held }: FighterView, weapon = held): number | undefined {
  return known && weaponOf({ sheet: known.sheet, weapon }).speed
}
