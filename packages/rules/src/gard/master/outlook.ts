import { recentResults } from '../../engine/data/memo'
import { CARDS } from '../round/choices'
import { type Duel, FOE, OWN } from './duel'
import { solveExpecting } from './expectation'
import { type Move, worthOfMoves } from './footwork'
import { emptyOutlook, type Outlook } from './places'
import { type Exit, type Spot, spotsOf } from './spot'
import { worthOf, worthOfRoll } from './worth'

const LONGEST_LEAP = 12

/** Room for 200 masters at one table, twice over. An outlook takes under 4 kB with no terms, and 78 kB at most. */
const kept = recentResults<Outlook>(512)

export function outlookOf(duel: Duel): Outlook {
  return kept(JSON.stringify(duel), () => survey(duel))
}

/**
 * Shapley's iteration: a position is worth the value of its game of cards, whose payoffs are the positions after.
 */
function survey(duel: Duel): Outlook {
  const { guess, sweeps, leaps, passes } = duel.depth
  const outlook = emptyOutlook(duel)
  const worths = outlook.worths.fill(guess)
  const afterFootwork = worths.slice()
  const groups = spotsOf(duel)
  let lastRise = 0

  for (let sweep = 1; sweep <= sweeps; sweep += 1) {
    const before = worths.slice()
    for (const spots of groups) {
      for (let pass = 0; pass < passes; pass += 1) {
        for (const spot of spots) weighExchange(outlook, afterFootwork, spot)
        for (const spot of spots) weighCards(afterFootwork, worths, spot)
      }
    }
    const rise = sumOf(worths) - sumOf(before)
    if (leaps.includes(sweep) && lastRise > 0 && rise > 0) leap(worths, afterFootwork, before, rise / lastRise)
    lastRise = rise
  }
  return outlook
}

function sumOf(worths: Float64Array): number {
  let sum = 0
  for (let at = 0; at < worths.length; at += 1) sum += worths[at] as number
  return sum
}

/** Each sweep adds a like share of what the last one added, so the rest of that series can be added at once. */
function leap(worths: Float64Array, afterFootwork: Float64Array, before: Float64Array, ratio: number): void {
  const sweepsAhead = Math.min(LONGEST_LEAP, ratio < 1 ? ratio / (1 - ratio) : Infinity)
  worths.forEach((worth, at) => {
    const gain = Math.min(1 - worth, sweepsAhead * Math.max(0, worth - (before[at] as number)))
    worths[at] = worth + gain
    afterFootwork[at] = (afterFootwork[at] as number) + gain
  })
}

/** G16: a lead is held only where it is rolled for, so elsewhere only the open place is ever read. */
function weighExchange(from: Outlook, into: Float64Array, spot: Spot): void {
  const { clash, places } = spot
  if (clash.lead !== 'roll') {
    into[places[0]] = worthOf(from, spot, undefined)
    return
  }
  const leading = worthOf(from, spot, OWN)
  const led = worthOf(from, spot, FOE)
  into[places[0]] = worthOfRoll(from, spot, leading, led)
  into[places[1]] = leading
  into[places[2]] = led
}

/** Each two cards can end in three ways at most. */
const worthsOfLandings = new Float64Array(3 * CARDS.length ** 2)

function weighCards(from: Float64Array, into: Float64Array, spot: Spot): void {
  const { clash, places, exits, game, moves, expected } = spot
  let value = 0
  for (let held = 0; held < places.length; held += 1) {
    const place = places[held] as number
    if (held === 0 || clash.lead === 'roll') {
      for (let at = 0; at < exits.length; at += 1) {
        const exit = exits[at] as Exit
        const toHolder = exit.stays ? place - places[0] : 0
        const below = from[exit.place + toHolder] as number
        worthsOfLandings[at] = below + exit.share * ((from[exit.above + toHolder] as number) - below)
      }
      for (let at = 0; at < moves.length; at += 1)
        game.payoffs[at] = worthOfMoves(moves[at] as Move[], worthsOfLandings)
      value = solveExpecting(game, expected)
    }
    into[place] = value
  }
}
