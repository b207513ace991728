import type { FightView, Player, RosterEntry, TableView } from '@holmgang/protocol'
import { type FighterId, systemNamed } from '@holmgang/rules'
import { type Audience, isPublic, plays, signature } from './audience'
import { barTo } from './spoken'
import type { CurrentFight, SeatId, TableState } from './state'

export interface Presence {
  isAwake(seat: SeatId): boolean
  readonly spectators: number
}

/** Lists what an audience may see. Nothing reaches a client but through here and `passageOf`. */
export function viewOf(table: TableState, audience: Audience, presence: Presence): TableView {
  const gm = { watchPass: table.watchPass, spectators: presence.spectators, library: table.library }
  return {
    name: table.name,
    code: audience.role === 'spectator' ? undefined : table.code,
    roster: rosterOf(table, audience, presence),
    fight: table.current && fightOf(table, table.current, audience),
    gm: audience.role === 'gm' ? gm : undefined,
  }
}

function rosterOf(table: TableState, audience: Audience, presence: Presence): Record<FighterId, RosterEntry> {
  const playerOf = (id: FighterId): Player => {
    const seat = table.seats[id]
    if (plays(table, audience, id)) return 'you'
    if (!seat) return 'gm'
    return presence.isAwake(seat) ? 'phone' : 'asleep'
  }
  // During a fight the library is not walked, since it may hold thousands.
  const candidates = table.current
    ? [...table.current.fighters, ...Object.keys(table.seats)]
    : Object.keys(table.library)

  const roster: Record<FighterId, RosterEntry> = {}
  for (const id of candidates) {
    const sheet = table.library[id]?.sheet
    if (!sheet || !isPublic(table, id)) continue
    const player = playerOf(id)
    roster[id] = {
      id,
      name: sheet.name,
      side: sheet.side,
      player,
      orders: player === 'you' ? table.orders[id] : undefined,
    }
  }
  return roster
}

function fightOf(table: TableState, current: CurrentFight, audience: Audience): FightView {
  const system = systemNamed(current.system)
  const { number, state, prompts } = current.fight
  return {
    number,
    system: system.id,
    scene: system.view(state),
    waiting: prompts.map(({ fighter, fields, seal }) => ({ fighter, for: fields[0]?.name ?? '', sealed: !!seal })),
    prompts: prompts
      .filter(({ fighter }) => plays(table, audience, fighter))
      .map((prompt) => ({
        id: prompt.id,
        fighter: prompt.fighter,
        fields: prompt.fields,
        answer: prompt.seal?.by === signature(audience) ? prompt.seal.answer : undefined,
        barred: barTo(table, prompt),
      })),
    outcome: system.outcome(state),
  }
}
