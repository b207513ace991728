import { type Both, both } from '../battle/battle'
import { CARDS, type Card } from '../round/choices'
import { rankedArms } from './arms'
import { type Clash, clashOf, perilsOf } from './clash'
import { type Arm, type Duel, FOE, OWN, type Position } from './duel'
import { footworkFrom, guardOnLanding, type Landing, type Move, rungsNear, worthOfMoves } from './footwork'
import { type Game, MOST_PLAYS } from './matrix-game'
import { outlookOf } from './outlook'
import { layerOf, type Meeting, worthOf } from './worth'

/** G10: one way to play the round. */
export interface Play {
  readonly card: Card
  readonly weapon: string
}

export function isSamePlay(one: Play, other: Play): boolean {
  return one.card === other.card && one.weapon === other.weapon
}

/** The master's plays are the rows and the foe's the columns. A payoff is the master's chance of winning. */
export interface RoundGame {
  readonly plays: Both<readonly Play[]>
  readonly game: Game
}

const MOST_ARMS = MOST_PLAYS / CARDS.length

/** G9, G10: the round as a game of card and weapon against card and weapon. Only the `open` cards are the master's. */
export function roundGame(duel: Duel, position: Position, open: readonly Card[] = CARDS): RoundGame {
  const { rung, holder } = position
  const outlook = outlookOf(duel)
  const { cards, landings, moves } = footworkFrom(duel, rung, position.steps)
  const near = rungsNear(duel, rung)
  const arms = both(duel.duellists, (_, who) => rankedArms(duel, who, near).slice(0, MOST_ARMS))
  const worths = arms[OWN].map((own) =>
    arms[FOE].map((foe) => {
      const meetingAt = meetingsOf(duel, position, [own, foe])
      return landings.map((landing) => worthOf(outlook, meetingAt(landing), landing.rung === rung ? holder : undefined))
    }),
  )

  const plays = both(cards, (legal, who) =>
    legal.flatMap((card, at) =>
      who === FOE || open.includes(card) ? arms[who].map(({ name }, arm) => ({ card, weapon: name, at, arm })) : [],
    ),
  )
  const [rows, columns] = plays
  const payoffs = new Float64Array(rows.length * columns.length)
  let cell = 0
  for (const own of rows) {
    for (const foe of columns) {
      const made = moves[own.at * cards[FOE].length + foe.at] as Move[]
      payoffs[cell++] = worthOfMoves(made, worths[own.arm]?.[foe.arm] as number[])
    }
  }
  return { plays, game: { rows: rows.length, columns: columns.length, payoffs } }
}

/** This round is reckoned with the true Guard and the weapons named, unlike the rounds after it. */
export function meetingsOf(duel: Duel, { rung, guards }: Position, arms: Both<Arm>): (landing: Landing) => Meeting {
  const perilAt = perilsOf(duel, arms)
  const clashes: Clash[] = []
  return (landing) => {
    const to = landing.rung
    clashes[to] ??= clashOf(duel, to, arms)
    const perils = both(guards, (guard, who) => perilAt(to, who, guardOnLanding(duel, who, guard, rung, landing)))
    return { clash: clashes[to], layer: layerOf(duel, to, landing.steps), perils }
  }
}
