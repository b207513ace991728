import { type FightList, LIMITS, type ListedFight } from '@holmgang/protocol'
import { type Side, systemNamed } from '@holmgang/rules'
import type { CurrentFight, FightRecord, TableState } from '../state'

/** It tells of those who are in the fight's state, so of nobody in the reserve. */
function recordOf({ system, fight: { number, state }, lineup, openedAt, passages }: CurrentFight): FightRecord {
  const rules = systemNamed(system)
  const sheets = Object.keys(rules.statuses(state)).map((id) => rules.afterFight(state, id))
  const muster = (side: Side) => {
    const names = sheets.filter((sheet) => sheet.side === side).map(({ name }) => name)
    return { count: names.length, names: names.slice(0, LIMITS.namesListed) }
  }
  const sides = { heroes: muster('heroes'), enemies: muster('enemies') }
  const crossed = lineup.sides && Object.keys(lineup.sides)
  return { number, system, openedAt, passages, sides, crossed, outcome: rules.outcome(state) }
}

/** Oldest first, with the one that is on the table last. */
export function fightsAt({ earlier = [], current }: TableState): readonly FightRecord[] {
  return current ? [...earlier, recordOf(current)] : earlier
}

export function isOnTable({ current }: TableState, number: number): true | undefined {
  return current?.fight.number === number || undefined
}

/** The state knows every fight, so no log is read for this. */
export function listOf(table: TableState, before = Number.POSITIVE_INFINITY): Omit<FightList, 'table'> {
  const all = fightsAt(table).filter(({ number }) => number < before)
  const listed = ({ number, system, openedAt, sides, outcome }: FightRecord): ListedFight => ({
    ...{ number, system, openedAt, sides, outcome },
    onTable: isOnTable(table, number),
  })
  return {
    fights: all.slice(-LIMITS.fightsListed).reverse().map(listed),
    more: all.length > LIMITS.fightsListed || undefined,
  }
}
