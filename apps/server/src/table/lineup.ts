import type { FighterId, Side } from '@holmgang/rules'
import type { TableState } from './state'

/** With no system, the name is left out in all of them. */
export function encountersBut(
  { encounters }: TableState,
  { name, system }: { name: string; system?: string | undefined },
) {
  return encounters.filter((other) => other.name !== name || other.system !== (system ?? other.system))
}

/** The side that a fighter is on in the fight that is on the table, or else that of their sheet. */
export function sideOf({ current, library }: TableState, fighter: FighterId): Side | undefined {
  return current?.lineup.sides?.[fighter] ?? library[fighter]?.sheet.side
}
