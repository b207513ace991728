import type { Handling, Player, RosterEntry } from '@holmgang/protocol'
import { type FighterId, type RuleSystem, systemNamed } from '@holmgang/rules'
import { isAlike } from '@holmgang/rules/engine/patch'
import { type Audience, isPublic, isVacant, isVeiled, mayPickStyle, plays } from '../audience'
import { sideOf } from '../lineup'
import type { TableState } from '../state'
import type { Presence } from './presence'

export function rosterOf(table: TableState, audience: Audience, presence: Presence): Record<FighterId, RosterEntry> {
  const { current, seats, library } = table
  const isGm = audience.role === 'gm'
  const statuses = current ? systemNamed(current.system).statuses(current.fight.state) : {}
  const isReserved = (id: FighterId) => isGm && !statuses[id] && !!current?.reserve.includes(id)
  const playerOf = (id: FighterId): Player => {
    const seat = seats[id]
    if (plays(table, audience, id)) return 'you'
    if (!seat) return 'gm'
    return presence.isAwake(seat) ? 'phone' : 'asleep'
  }
  // During a fight the library is not walked, since it may hold thousands.
  const candidates = current
    ? [...current.cast, ...Object.keys(seats), ...current.reserve]
    : Object.keys(library).filter((id) => id in seats || library[id]?.system === table.system)

  const roster: Record<FighterId, RosterEntry> = {}
  for (const id of candidates) {
    const entry = library[id]
    if (!entry || !(isPublic(table, id) || isReserved(id))) continue
    const { sheet } = entry
    const system = systemNamed(entry.system)
    const worn = current && statuses[id] ? system.sheetOf(current.fight.state, id) : sheet
    const player = playerOf(id)
    roster[id] = {
      id,
      name: sheet.name,
      side: sideOf(table, id) ?? sheet.side,
      outfit: system.outfit(worn, !isVeiled(table, id)),
      player,
      vacant: isVacant(table, id) || undefined,
      veiled: isVeiled(table, id) || undefined,
      status: statuses[id],
      reserved: isReserved(id) || undefined,
      phone: isGm ? seats[id] : undefined,
      pilot: mayPickStyle(table, audience, id) ? table.controls[id]?.pilot : undefined,
      ...((isGm || player === 'you') && handlingOf(table, id, player === 'you')),
    }
  }
  return roster
}

/** Orders and pressing on give away choices to come, so not even the GM sees a player's. */
function handlingOf({ controls, current }: TableState, id: FighterId, isOwn: boolean): Handling {
  const { pilot, dice, orders } = controls[id] ?? {}
  return { pilot, dice, ...(isOwn && { orders, pressing: current?.pressing[id] ? true : undefined }) }
}

/** Whether all that rosters and the GM's list of phones are made of is the same, as it is after most commands. */
export function hasSameCompany(before: TableState, after: TableState): boolean {
  const [was, is] = [before.current, after.current]
  if (!was || !is || was.lineup !== is.lineup) return false
  return (
    (['library', 'seats', 'controls', 'proposals'] as const).every((part) => before[part] === after[part]) &&
    (['cast', 'reserve', 'pressing'] as const).every((part) => isAlike(was[part], is[part])) &&
    (was.fight.state === is.fight.state || hasSameCast(systemNamed(is.system), was.fight.state, is.fight.state))
  )
}

function hasSameCast({ statuses, sheetOf, outfit }: RuleSystem, before: unknown, after: unknown): boolean {
  const standing = statuses(after)
  const looksTheSame = (id: FighterId) => {
    const [was, is] = [sheetOf(before, id), sheetOf(after, id)]
    return was === is || isAlike(outfit(was, true), outfit(is, true))
  }
  return isAlike(statuses(before), standing) && Object.keys(standing).every(looksTheSame)
}
