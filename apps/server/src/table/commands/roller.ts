import { parseLabelled, roll as rollDice } from '@holmgang/dice'
import { ok, refuse } from '@holmgang/rules'
import { plays } from '../audience'
import { type CommandOf, type Context, type Decided, GM_ONLY } from './context'
import { playOn } from './referee'

/** The free roller. A secret roll is the GM's, and leaves no trace in the story. */
export function roll(context: Context, { expression: typed, secret }: CommandOf<'roll'>): Decided {
  const { table, audience, draw } = context
  const own = Object.keys(table.seats).find((fighter) => plays(table, audience, fighter))
  if (audience.role !== 'gm' && secret) return GM_ONLY
  if (audience.role !== 'gm' && !own) return refuse('not-allowed', 'take a seat before you roll')
  const parsed = parseLabelled(typed)
  if (!parsed.ok) return refuse('invalid', parsed.problem.message)

  const { dice, ...asked } = parsed.value
  const { faces, total } = rollDice(dice, draw)
  const rolled = { by: own && table.library[own]?.sheet.name, ...asked, faces, total }
  if (secret) return ok([{ type: 'rolled', how: 'secret', roll: rolled }])
  return playOn(context, {
    first: [{ type: 'rolled', how: 'open', roll: rolled }],
    notes: [{ type: 'rolled', roll: rolled }],
  })
}
