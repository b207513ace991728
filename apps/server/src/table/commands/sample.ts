import type { Draw } from '@holmgang/dice'
import type { Command } from '@holmgang/protocol'
import { systemNamed } from '@holmgang/rules'
import { applyAll, type TableState } from '../state'
import { decide } from './decide'

/** A new table with a system's sample fight on it, set up by the commands that a GM would give. */
export function withSample(empty: TableState, system: string, draw: Draw): TableState {
  const give = (table: TableState, command: Command): TableState => {
    const decided = decide({ table, audience: { role: 'gm', proof: table.gmKeyHash }, draw }, command)
    if (!decided.ok) throw new Error(`The sample of ${system} is broken: ${decided.refusal.message}`)
    return applyAll(table, decided.value)
  }
  const stocked = systemNamed(system).sample.reduce(
    (table, sheet) => give(table, { type: 'saveFighter', system, sheet }),
    empty,
  )
  return give(stocked, { type: 'startFight', system, fighters: Object.keys(stocked.library) })
}
