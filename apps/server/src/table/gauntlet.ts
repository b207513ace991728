import type { GauntletScore, GauntletView } from '@holmgang/protocol'
import { systemNamed } from '@holmgang/rules'
import { outcomeOf, type TableState } from './state'

/** How far the player has come, with the fight on the table counted as soon as it is over. A draw counts for nobody. */
export function progressAt({ gauntlet, system, current }: TableState): GauntletView | undefined {
  if (!gauntlet) return undefined
  const { facing } = gauntlet
  const winner = current && outcomeOf(current)?.winner
  const scores: Record<string, GauntletScore> = {}
  for (const id in systemNamed(system).matches?.gauntlet) {
    let { wins = 0, losses = 0 } = gauntlet.scores[id] ?? {}
    if (id === facing && winner === 'heroes') wins += 1
    if (id === facing && winner === 'enemies') losses += 1
    scores[id] = { wins, losses }
    if (wins === 0) break
  }
  return { facing, scores }
}
