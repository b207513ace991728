import type { FighterId } from '../../engine/side'
import { type Both, both } from '../battle'
import { type Action, CARDS, type Card, type Reaction } from '../choices'
import type { Matchup } from '../matchup'
import { rankedArms } from './arms'
import { clashOf, perilOf } from './clash'
import { type Arm, type Duel, FOE, OWN, type Position } from './duel'
import { isRefilled, movesFrom, rungsNear, solveCards, worthOfMoves } from './footwork'
import { MOST_PLAYS } from './matrix-game'
import { outlookOf } from './outlook'
import { sizeUp } from './size-up'
import { isRested } from './standoff'
import { type Meeting, worthOf, worthOfAction, worthOfExchange } from './worth'

/** One way to play the round, and how often to play it. */
export interface Play {
  readonly card: Card
  readonly weapon: string
  readonly share: number
}

const MOST_ARMS = MOST_PLAYS / CARDS.length

/** G9, G10: solves the round as a game of card and weapon against card and weapon. */
export function playsFor(matchup: Matchup, id: FighterId, open: readonly Card[]): Play[] {
  const { duel, position } = sizeUp(matchup, id)
  const { rung, holder } = position
  const outlook = outlookOf(duel)
  const near = rungsNear(duel, rung)
  const arms = both(duel.duellists, (_, who) => rankedArms(duel, who, near).slice(0, MOST_ARMS))
  const worths = arms[OWN].map((own) =>
    arms[FOE].map((foe) => {
      const byRung: number[] = []
      for (const to of near)
        byRung[to] = worthOf(outlook, meetingAt(duel, position, to, [own, foe]), to === rung ? holder : undefined)
      return byRung
    }),
  )

  const [rows, columns] = both(duel.duellists, ({ cards }, who) =>
    cards
      .filter((card) => who === FOE || open.includes(card))
      .flatMap((card) => arms[who].map(({ name }, arm) => ({ card, weapon: name, arm }))),
  )
  const payoffs = rows.flatMap((own) =>
    columns.map((foe) =>
      worthOfMoves(movesFrom(duel, rung, [own.card, foe.card]), worths[own.arm]?.[foe.arm] as number[]),
    ),
  )
  const plainCard = duel.plainCards[rung] ?? 'hold'
  const plain = columns.findIndex(({ card, weapon }) => card === plainCard && weapon === position.plainWeapon)
  const mix: number[] = []
  solveCards({ rows: rows.length, columns: columns.length, payoffs: Float64Array.from(payoffs) }, plain, mix)
  return rows.map(({ card, weapon }, at) => ({ card, weapon, share: mix[at] as number }))
}

/** G17: both choices are open, so there is nothing to mix. */
export function actionFor(matchup: Matchup, id: FighterId): Action {
  const { outlook, meeting } = underWay(matchup, id)
  const worth = (action: Action) => worthOfAction(outlook, meeting, OWN, action)
  return !isRested(matchup, id) && worth('pass') > worth('attack') ? 'pass' : 'attack'
}

export function reactionFor(matchup: Matchup, id: FighterId, action: Action): Reaction {
  const { outlook, meeting } = underWay(matchup, id)
  const worth = (reaction: Reaction) => worthOfExchange(outlook, meeting, FOE, action, reaction)
  return worth('defend') > worth('counter') ? 'defend' : 'counter'
}

function underWay(matchup: Matchup, id: FighterId) {
  const { duel, position } = sizeUp(matchup, id)
  return { outlook: outlookOf(duel), meeting: meetingAt(duel, position, position.rung, position.named) }
}

/** This round is reckoned with the true Guard and the weapons named, unlike the rounds after it. */
function meetingAt(duel: Duel, { rung, guards }: Position, to: number, arms: Both<Arm>): Meeting {
  const perils = both(duel.duellists, ({ fullGuard }, who) =>
    perilOf(duel, to, arms, who, isRefilled(duel, who, rung, to) ? fullGuard : guards[who]),
  )
  return { clash: clashOf(duel, to, arms), perils }
}
