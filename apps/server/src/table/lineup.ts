import type { Lineup } from '@holmgang/protocol'
import type { FighterId, Side } from '@holmgang/rules'
import type { Who } from './pauses'
import type { TableState } from './state'

/** A lineup with only those who are still in the library, so that a prepared encounter can always be started. */
export function withOnly<T extends Lineup>(lineup: T, isKept: Who): T {
  const { fighters, reserve, pairs, sides, extras } = lineup
  const kept = <Value>(record: Readonly<Record<FighterId, Value>> | undefined) =>
    record && Object.fromEntries(Object.entries(record).filter(([id]) => isKept(id)))
  return {
    ...lineup,
    fighters: fighters.filter(isKept),
    reserve: reserve?.filter(isKept),
    pairs: pairs?.filter(({ between }) => between.every(isKept)),
    sides: kept(sides),
    extras: kept(extras),
  }
}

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
