import { type Game, solve } from './matrix-game'

/** How often the foe is taken to play one column of a game, whatever the master does. */
export interface Expectation {
  readonly column: number
  readonly share: number
}

/**
 * Solves a game against a foe who plays as expected in those shares of the rounds, and in the rest knows the mix
 * and punishes it. So the surer the master is, the further it leaves the safe mix. The payoffs are overwritten.
 */
export function solveExpecting(game: Game, expected: readonly Expectation[], mix?: number[]): number {
  const { rows, columns, payoffs } = game
  for (let first = 0; expected.length > 0 && first < rows * columns; first += columns) {
    let foreseen = 0
    let rest = 1
    for (let at = 0; at < expected.length; at += 1) {
      const { column, share } = expected[at] as Expectation
      foreseen += share * (payoffs[first + column] as number)
      rest -= share
    }
    for (let at = first; at < first + columns; at += 1) payoffs[at] = foreseen + rest * (payoffs[at] as number)
  }
  return solve(game, mix)
}

/** With no terms no cards are kept to go by, and the foe is taken to play the plain card this often. */
export const PLAIN_SHARE = 0.3
