import { type LibraryEntry, type Note, policyOf, type RefusalCode } from '@holmgang/protocol'
import { type FighterId, ok, type Result, refuse, systemNamed } from '@holmgang/rules'
import { isPublic, isVeiled, mayActFor, mayPickStyle, plays } from '../audience'
import { type Controls, type TableEvent, without } from '../state'
import { type CommandOf, type Context, type Decided, GM_ONLY, NO_GM, NOT_YOURS, noSuchFighter, STALE } from './context'
import { directed, hasMovedOn, playOn, takingOver } from './referee'

function entryFor({ table, audience }: Context, fighter: FighterId, may = plays): Result<LibraryEntry, RefusalCode> {
  const entry = table.library[fighter]
  if (!entry || (audience.role !== 'gm' && !isPublic(table, fighter))) return noSuchFighter(fighter)
  return may(table, audience, fighter) ? ok(entry) : NOT_YOURS
}

export function giveOrders(context: Context, { fighter, orders }: CommandOf<'giveOrders'>): Decided {
  const entry = entryFor(context, fighter)
  if (!entry.ok) return entry
  const legal = new Map(Object.entries(systemNamed(entry.value.system).orders))
  for (const [field, option] of Object.entries(orders)) {
    if (!legal.get(field)?.includes(option)) return refuse('invalid', `"${field}: ${option}" is not an order`)
  }
  const controls = { ...context.table.controls[fighter], orders }
  return playOn(context, { first: [{ type: 'controlled', fighter, controls }] })
}

export function pressOn(context: Context, { fighter, on, fight, seen }: CommandOf<'pressOn'>): Decided {
  const entry = entryFor(context, fighter)
  if (!entry.ok) return entry
  const { current } = context.table
  if (!current) return STALE
  if (!on)
    return playOn(context, {
      first: directed(current, { pressing: without(current.pressing, fighter) }),
      move: takingOver([fighter]),
    })

  const system = systemNamed(current.system)
  const { state } = current.fight
  if (system.statuses(state)[fighter] !== 'standing') return STALE
  if ((fight !== undefined && fight !== current.fight.number) || hasMovedOn(current, seen, fighter)) return STALE
  const participants = system.participantsOf(state, fighter)
  const pressing = { ...current.pressing, [fighter]: system.pressOnKey(state, fighter) }
  return playOn(context, {
    first: directed(current, { pressing, rewound: current.rewound.filter((id) => !participants.includes(id)) }),
  })
}

/** Players choose their own dice. The veil, the offer and the autopilot are the GM's, but for the style when playing alone. */
export function control(context: Context, { type: _, fighters, ...wanted }: CommandOf<'control'>): Decided {
  const { table, audience } = context
  const { dice, ...gmsOwn } = wanted
  const picksStyle =
    Object.entries(wanted).every(([key, value]) => (key === 'pilot' ? value !== 'off' : value === undefined)) &&
    fighters.every((fighter) => mayPickStyle(table, audience, fighter))
  if (audience.role !== 'gm' && !picksStyle && Object.values(gmsOwn).some((value) => value !== undefined))
    return GM_ONLY

  if (dice && dice !== 'server' && !policyOf(table).hasGm) return NO_GM

  const first: TableEvent[] = []
  const notes: Note[] = []
  for (const fighter of new Set(fighters)) {
    const entry = entryFor(context, fighter, picksStyle ? mayPickStyle : mayActFor)
    if (!entry.ok) return entry
    const { pilot, veiled } = wanted
    const { styles } = systemNamed(entry.value.system)
    if (pilot !== undefined && pilot !== 'off' && !styles.includes(pilot))
      return refuse('invalid', `the styles are ${styles.join(', ')}`)
    first.push({ type: 'controlled', fighter, controls: changed(table.controls[fighter] ?? {}, wanted) })
    if (veiled !== undefined && veiled !== isVeiled(table, fighter) && isPublic(table, fighter)) {
      notes.push({ type: veiled ? 'veiled' : 'unveiled', fighter })
    }
  }
  const rolling = dice && dice !== 'server' ? fighters : []
  return playOn(context, { first, notes, move: takingOver(wanted.pilot ? fighters : [], rolling) })
}

function changed(
  before: Controls,
  { veiled, offered, pilot, dice }: Omit<CommandOf<'control'>, 'type' | 'fighters'>,
): Controls {
  return {
    orders: before.orders,
    veiled: veiled ?? before.veiled,
    offered: offered ?? before.offered,
    pilot: pilot === 'off' ? undefined : (pilot ?? before.pilot),
    dice: dice === 'server' ? undefined : (dice ?? before.dice),
  }
}
