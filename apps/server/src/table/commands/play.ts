import type { Bar } from '@holmgang/protocol'
import { answerPrompt, makeRuling, ok, refuse, systemNamed } from '@holmgang/rules'
import { isPublic, plays, signature } from '../audience'
import { barTo } from '../spoken'
import { type CommandOf, type Context, type Decided, noSuchFighter, notYours } from './context'
import { currentFight, played, refereeOf, STALE, thenPlayOn } from './referee'

const BARRED: Readonly<Record<Bar, string>> = {
  'enemy-first': 'seal the enemy’s card before entering a spoken one',
  locked: 'the enemy’s card is locked, since a spoken one is to be entered',
}

export function answer(context: Context, command: CommandOf<'answer'>): Decided {
  const { table, audience } = context
  const { current } = table
  const prompt = current?.fight.prompts.find(({ id }) => id === command.prompt)
  if (!current || !prompt) return STALE
  if (!plays(table, audience, prompt.fighter)) return notYours()
  const bar = barTo(table, prompt)
  if (bar) return refuse(bar, BARRED[bar])

  const step = answerPrompt(refereeOf(context, current), current.fight, { ...command, by: signature(audience) })
  return step.ok ? ok([played(current, step.value)]) : step
}

export function giveOrders(context: Context, { fighter, orders }: CommandOf<'giveOrders'>): Decided {
  const { table, audience } = context
  const entry = table.library[fighter]
  if (!entry || (audience.role !== 'gm' && !isPublic(table, fighter))) return noSuchFighter(fighter)
  if (!plays(table, audience, fighter)) return notYours()

  const legal = new Map(Object.entries(systemNamed(entry.system).orders))
  for (const [field, option] of Object.entries(orders)) {
    if (!legal.get(field)?.includes(option)) return refuse('invalid', `"${field}: ${option}" is not an order`)
  }
  return thenPlayOn(context, { type: 'ordersGiven', fighter, orders })
}

export function rule(context: Context, command: CommandOf<'rule'>): Decided {
  const current = currentFight(context.table, command.fight)
  if (!current.ok) return current
  const step = makeRuling(refereeOf(context, current.value), current.value.fight, command.ruling)
  return step.ok ? ok([played(current.value, step.value)]) : step
}
