import { recentResults } from '../../engine/data/memo'
import { type Both, both } from '../battle/battle'
import { CARDS } from '../round/choices'
import { armAt } from './arms'
import { clashOf, guardAt, levelOf, type Peril, perilsOf } from './clash'
import { type Duel, FOE, OWN } from './duel'
import { footworkFrom, guardOnLanding, type Move, worthOfMoves } from './footwork'
import { type Expectation, type Game, PLAIN_SHARE, solveExpecting } from './matrix-game'
import { emptyOutlook, layerOf, type Meeting, type Outlook, placeOf, worthOf, worthOfRoll } from './worth'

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

/** Where a landing is in an outlook, with nobody holding the lead. */
export interface Exit {
  readonly place: number
  /** G40: a read may leave a Guard between two levels. This is the place of the level above, and its share. */
  readonly above: number
  readonly share: number
  /** G16: at the same distance, a held lead is kept. */
  readonly stays: boolean
}

/** A rung, two numbers of steps and two levels of Guard, with all that is the same there in every sweep. */
export interface Spot extends Meeting {
  /** Its places in an outlook: with nobody holding the lead, with the master, and with the foe. */
  readonly places: readonly [open: number, own: number, foe: number]
  readonly exits: readonly Exit[]
  /** The game of the cards, and the moves behind each of its cells. */
  readonly game: Game
  readonly moves: readonly (readonly Move[])[]
  readonly expected: readonly Expectation[]
}

type SpotFor = (ownLevel: number, foeLevel: number) => Spot

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at)

/** The spots for each two levels. Guard mostly falls, so the empty ones come first, to be fresh when needed. */
function spotsOf(duel: Duel): Spot[][] {
  const layers = upTo(duel.rungs).flatMap((rung) => layersAt(duel, rung))
  const levels = upTo(duel.depth.levels)
  return levels.flatMap((own) => levels.map((foe) => layers.map((spotFor) => spotFor(own, foe))))
}

/** In the rounds to come, each is taken to have named the best weapon for the rung. */
function layersAt(duel: Duel, rung: number): SpotFor[] {
  const { duellists, depth } = duel
  const { levels } = depth
  const arms = both(duellists, (_, who) => armAt(duel, who, rung))
  const clash = clashOf(duel, rung, arms)
  const guards = both(duellists, (one) => upTo(levels).map((level) => guardAt(one, level, levels)))
  const perilAt = perilsOf(duel, arms)
  const perils = both(guards, (each, who) => each.map((guard) => perilAt(rung, who, guard)))

  function layerWith(steps: Both<number>): SpotFor {
    const layer = layerOf(duel, rung, steps)
    const { cards, landings, moves } = footworkFrom(duel, rung, steps)
    const game = { rows: cards[OWN].length, columns: cards[FOE].length, payoffs: new Float64Array(moves.length) }
    const plainCard = duel.plainCards[rung]
    const expected = plainCard ? [{ column: cards[FOE].indexOf(plainCard), share: PLAIN_SHARE }] : []
    const ways = landings.map((landing) => ({
      layer: layerOf(duel, landing.rung, landing.steps),
      stays: landing.rung === rung,
      levelsAfter: both(guards, (each, who) =>
        each.map((guard, level) => {
          const after = guardOnLanding(duel, who, guard, rung, landing)
          return after === guard ? level : levelOf(duellists[who], after, levels)
        }),
      ),
    }))

    return (own, foe) => ({
      clash,
      layer,
      perils: [perils[OWN][own] as Peril, perils[FOE][foe] as Peril],
      places: [
        placeOf(levels, layer, undefined, own, foe),
        placeOf(levels, layer, OWN, own, foe),
        placeOf(levels, layer, FOE, own, foe),
      ],
      exits: ways.map(({ layer: to, stays, levelsAfter }) =>
        exitTo(levels, to, stays, levelsAfter[OWN][own] as number, levelsAfter[FOE][foe] as number),
      ),
      game,
      moves,
      expected,
    })
  }

  return upTo(depth.steps[OWN] + 1).flatMap((own) => upTo(depth.steps[FOE] + 1).map((foe) => layerWith([own, foe])))
}

/** Only one of the two can be read, so only one level can have a fraction. */
function exitTo(levels: number, layer: number, stays: boolean, own: number, foe: number): Exit {
  return {
    place: placeOf(levels, layer, undefined, Math.floor(own), Math.floor(foe)),
    above: placeOf(levels, layer, undefined, Math.ceil(own), Math.ceil(foe)),
    share: own - Math.floor(own) + (foe - Math.floor(foe)),
    stays,
  }
}
