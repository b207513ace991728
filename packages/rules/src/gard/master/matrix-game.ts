/** What the row player gains and the column player loses, row after row. */
export interface Game {
  readonly rows: number
  readonly columns: number
  readonly payoffs: Float64Array
}

const TINY = 1e-9
/** Bland's rule cannot cycle in exact arithmetic. This holds the work whatever rounding does. */
const MOST_PIVOTS = 200

/** The most rows or columns that a game may have. */
export const MOST_PLAYS = 12

// An outlook solves thousands of games, so they all use one tableau. Its last row holds the costs.
const WIDTH = MOST_PLAYS + 1
const tableau = new Float64Array(WIDTH * WIDTH)
/** The variable in each place. The columns' weights are numbered from 0, and the rows' slacks after them. */
const inRow = new Int32Array(MOST_PLAYS)
const inColumn = new Int32Array(MOST_PLAYS)

/**
 * The value of a zero-sum game: what the row player can be sure of on average, even if the mix is known.
 * That mix is written into `mix`, if one is given. Of rows that are safe to play every time, it takes the first.
 */
export function solve(game: Game, mix?: number[]): number {
  const { rows, columns, payoffs } = game
  let least = Infinity
  let floor = -Infinity
  let safest = 0
  for (let row = 0; row < rows; row += 1) {
    let worst = Infinity
    for (let column = 0; column < columns; column += 1)
      worst = Math.min(worst, payoffs[row * columns + column] as number)
    least = Math.min(least, worst)
    if (worst > floor) safest = row
    floor = Math.max(floor, worst)
  }
  const ceiling = ceilingOf(game)
  if (ceiling <= floor) {
    for (let row = 0; mix && row < rows; row += 1) mix[row] = row === safest ? 1 : 0
    return floor
  }

  // The simplex method needs payoffs above zero, and rounds least when the value lies between 1 and 2.
  const scale = Math.max(ceiling - least, TINY)
  setUp(game, least, scale)
  for (let pivots = 0; pivots < MOST_PIVOTS && improve(game); ) pivots += 1
  const total = cell(rows, columns)
  for (let row = 0; mix && row < rows; row += 1) {
    const column = inColumn.subarray(0, columns).indexOf(columns + row)
    mix[row] = column < 0 ? 0 : Math.max(0, cell(rows, column)) / total
  }
  return least + (1 / total - 1) * scale
}

/** The least that one column can hold every row to. */
function ceilingOf({ rows, columns, payoffs }: Game): number {
  let ceiling = Infinity
  for (let column = 0; column < columns; column += 1) {
    let best = -Infinity
    for (let row = 0; row < rows; row += 1) best = Math.max(best, payoffs[row * columns + column] as number)
    ceiling = Math.min(ceiling, best)
  }
  return ceiling
}

const cell = (row: number, column: number) => tableau[row * WIDTH + column] as number

/** To maximise the sum of the columns' weights, with no row paying over 1. The rows' mix is the dual. */
function setUp({ rows, columns, payoffs }: Game, least: number, scale: number): void {
  for (let column = 0; column < columns; column += 1) {
    for (let row = 0; row < rows; row += 1)
      tableau[row * WIDTH + column] = 1 + ((payoffs[row * columns + column] as number) - least) / scale
    tableau[rows * WIDTH + column] = -1
    inColumn[column] = column
  }
  for (let row = 0; row < rows; row += 1) {
    tableau[row * WIDTH + columns] = 1
    inRow[row] = columns + row
  }
  tableau[rows * WIDTH + columns] = 0
}

/** One step of the simplex method, if any is left. By Bland's rule, the lowest numbered variable that will do moves. */
function improve(game: Game): boolean {
  const { rows, columns } = game
  let column = -1
  for (let at = 0; at < columns; at += 1) {
    if (cell(rows, at) < -TINY && (column < 0 || (inColumn[at] as number) < (inColumn[column] as number))) column = at
  }
  let row = -1
  let tightest = Infinity
  for (let at = 0; column >= 0 && at < rows; at += 1) {
    if (cell(at, column) <= TINY) continue
    const room = cell(at, columns) / cell(at, column)
    if (room < tightest || (room === tightest && (inRow[at] as number) < (inRow[row] as number))) row = at
    tightest = Math.min(tightest, room)
  }
  if (row >= 0) pivot(game, row, column)
  return row >= 0
}

function pivot({ rows, columns }: Game, row: number, column: number): void {
  const size = cell(row, column)
  tableau[row * WIDTH + column] = 1
  for (let at = 0; at <= columns; at += 1) tableau[row * WIDTH + at] = cell(row, at) / size
  for (let other = 0; other <= rows; other += 1) {
    if (other === row) continue
    const times = cell(other, column)
    tableau[other * WIDTH + column] = 0
    for (let at = 0; at <= columns; at += 1) tableau[other * WIDTH + at] = cell(other, at) - times * cell(row, at)
  }
  const leaving = inRow[row] as number
  inRow[row] = inColumn[column] as number
  inColumn[column] = leaving
}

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
