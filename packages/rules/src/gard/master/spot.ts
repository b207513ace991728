import { type Both, both } from '../battle/battle'
import { armAt } from './arms'
import { clashOf, type Peril, perilsOf } from './clash'
import { type Duel, FOE, OWN } from './duel'
import { type Expectation, PLAIN_SHARE } from './expectation'
import { guardAt, levelOf } from './fate'
import { footworkFrom, guardOnLanding, type Move } from './footwork'
import type { Game } from './matrix-game'
import { layerOf, placeOf } from './places'
import type { Meeting } from './worth'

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
export function spotsOf(duel: Duel): Spot[][] {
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
