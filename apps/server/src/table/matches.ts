// What follows from the state of a table where duellists play: a gauntlet's progress, and whether a night takes predictions.
import type { GauntletScore, GauntletView } from '@holmgang/protocol'
import { matchOn, type NightMatch } from '@holmgang/protocol/night'
import { STAND_IN, systemNamed } from '@holmgang/rules'
import { type CurrentFight, outcomeOf, type TableState } from './state'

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

/** No person has played a card, and none has been turned over. The computer's lies ready from the start. */
export function isBeforeFirstCard({ begun, fight: { prompts, lastChoices } }: CurrentFight): boolean {
  return !begun && Object.keys(lastChoices).length === 0 && prompts.every(({ seal }) => !seal || seal.by === STAND_IN)
}

/** The match that is on, for as long as it can be predicted. */
export function openMatch({ night, current }: TableState): NightMatch | undefined {
  return night && current && isBeforeFirstCard(current) && !outcomeOf(current) ? matchOn(night) : undefined
}

/** A night's matches as anyone may see them. Predictions are secret while they can be made, so that nobody just follows the crowd. */
export function publicMatches(table: TableState): Readonly<Record<number, NightMatch>> {
  const open = openMatch(table)
  return { ...table.night?.matches, ...(open && { [open.number]: { ...open, predictions: {} } }) }
}
