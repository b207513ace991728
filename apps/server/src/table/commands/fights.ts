import { ok, refuse, systemNamed, validate } from '@holmgang/rules'
import type { Lineup, TableEvent } from '../state'
import { type CommandOf, type Context, type Decided, noSuchFighter } from './context'
import { currentFight, thenPlayOn } from './referee'

export function startFight(context: Context, { system, fighters, pairs, settings }: CommandOf<'startFight'>): Decided {
  if (context.table.current) return refuse('in-fight', 'a fight is on the table already')
  const checked = validate(systemNamed(system).schemas.settings, settings ?? {}, 'settings')
  return checked.ok ? begin(context, { system, fighters: [...new Set(fighters)], pairs }, checked.value) : checked
}

/** The same fight from the start. Sheets change only when a fight is closed, so the last one leaves no wounds. */
export function rematch(context: Context, command: CommandOf<'rematch'>): Decided {
  const current = currentFight(context.table, command.fight)
  if (!current.ok) return current
  const { system, fighters, pairs, fight } = current.value
  const rules = systemNamed(system)
  if (!rules.outcome(fight.state)) return refuse('in-fight', 'the fight is not over')
  return begin(context, { system, fighters, pairs }, rules.settings(fight.state))
}

/** Clears the table, and writes the fight's wounds on the sheets. */
export function closeFight({ table }: Context, command: CommandOf<'closeFight'>): Decided {
  const current = currentFight(table, command.fight)
  if (!current.ok) return current
  const { system, fighters, fight } = current.value
  const wounded = fighters
    .flatMap((id) => table.library[id] ?? [])
    .map((entry): TableEvent => {
      const sheet = systemNamed(system).afterFight(fight.state, entry.id, entry.sheet)
      return { type: 'fighterSaved', entry: { ...entry, sheet } }
    })
  return ok([...wounded, { type: 'fightClosed' }])
}

function begin(context: Context, lineup: Lineup, settings: unknown): Decided {
  const fighters = []
  for (const id of lineup.fighters) {
    const entry = context.table.library[id]
    if (entry?.system !== lineup.system) return noSuchFighter(id)
    fighters.push(entry)
  }
  const state = systemNamed(lineup.system).start({ settings, fighters, pairs: lineup.pairs })
  return state.ok ? thenPlayOn(context, { type: 'fightStarted', lineup, state: state.value }) : state
}
