import { type Both, both } from '../battle/battle'
import { CARD_STEPS, type Card, READ_COST, readerOf } from '../round/choices'
import { cardsOn, stepsAfter } from '../round/ground'
import { neitherOf } from '../round/movement'
import { type Duel, type Duellist, FOE, OWN, other, type Who } from './duel'

/** How a pair stands once the cards have done all that they do. */
export interface Landing {
  readonly rung: number
  readonly steps: Both<number>
  /** G40: who has been read. */
  readonly read: Who | undefined
}

export interface Move {
  /** Which of the landings. */
  readonly to: number
  readonly chance: number
}

/** All that the cards can do from one rung, with so many steps behind each fighter. */
export interface Footwork {
  readonly cards: Both<readonly Card[]>
  readonly landings: readonly Landing[]
  /** For each of the master's cards in turn, against each of the foe's. */
  readonly moves: readonly (readonly Move[])[]
}

export function footworkFrom(duel: Duel, from: number, steps: Both<number>): Footwork {
  const { duellists, rungs, settings } = duel
  const cards = both(duellists, (duellist, who) => cardsOf(duellist, steps[who]))
  const landings: Landing[] = []

  // Many cards end alike, and weighing a landing is the dear part.
  function numberOf(rung: number, left: Both<number>, read: Who | undefined): number {
    const known = landings.findIndex(
      (each) =>
        each.rung === rung && each.read === read && each.steps[OWN] === left[OWN] && each.steps[FOE] === left[FOE],
    )
    return known >= 0 ? known : landings.push({ rung, steps: left, read }) - 1
  }

  function movesOf(played: Both<Card>): Move[] {
    const left = both(duellists, ({ ground: full }, who) =>
      full === undefined ? 0 : stepsAfter({ now: steps[who], full }, [played[who]]),
    )
    const reader = settings.reads === 'on' ? readerOf(played) : undefined
    const read = reader === undefined ? undefined : other(reader)
    return shiftsOf(duel, played).map(([shift, chance]) => ({
      to: numberOf(Math.max(0, Math.min(rungs - 1, from + shift)), left, read),
      chance,
    }))
  }

  const moves: Move[][] = []
  for (const own of cards[OWN]) for (const foe of cards[FOE]) moves.push(movesOf([own, foe]))
  return { cards, landings, moves }
}

const ONLY_HOLD: readonly Card[] = ['hold']

/** G35, G39 */
function cardsOf({ canMove, ground: full }: Duellist, now: number): readonly Card[] {
  return canMove ? cardsOn(full === undefined ? undefined : { now, full }) : ONLY_HOLD
}

/** G11, G12: how many rungs outward two cards may take the pair. */
function shiftsOf({ settings, duellists }: Duel, cards: Both<Card>): [shift: number, chance: number][] {
  const [own, foe] = cards
  if (settings.movement === 'extended') return [[CARD_STEPS[own] + CARD_STEPS[foe], 1]]
  if (own === foe) return [[CARD_STEPS[own], 1]]
  return [
    [CARD_STEPS[own], duellists[OWN].outwits],
    [CARD_STEPS[foe], duellists[FOE].outwits],
    [CARD_STEPS[neitherOf(cards)], 1 - duellists[OWN].outwits - duellists[FOE].outwits],
  ]
}

export function worthOfMoves(moves: readonly Move[], worthsOfLandings: ArrayLike<number>): number {
  let worth = 0
  for (let at = 0; at < moves.length; at += 1) {
    const { to, chance } = moves[at] as Move
    worth += chance * (worthsOfLandings[to] as number)
  }
  return worth
}

/** The rungs that one round's footwork can end at. */
export function rungsNear({ rungs, settings }: Duel, rung: number): number[] {
  const reach = settings.movement === 'extended' ? 2 : 1
  return Array.from({ length: rungs }, (_, at) => at).filter((at) => Math.abs(at - rung) <= reach)
}

/** G24, G40: a read takes Guard as the cards turn, and then coming out to the last rung may refill it. */
export function guardOnLanding(duel: Duel, who: Who, guard: number, from: number, { rung, read }: Landing): number {
  const { refills, fullGuard } = duel.duellists[who]
  if (refills && rung !== from && rung === duel.rungs - 1) return fullGuard
  return read === who ? Math.max(0, guard - READ_COST) : guard
}
