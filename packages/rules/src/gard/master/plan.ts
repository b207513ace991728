import type { FighterId } from '../../engine/side'
import type { Action, Card, Reaction } from '../round/choices'
import type { Matchup } from '../round/matchup'
import { FOE, OWN } from './duel'
import { PLAIN_SHARE, solveExpecting } from './expectation'
import type { Forecast } from './habits'
import { outlookOf } from './outlook'
import { meetingsOf, type Play, roundGame } from './round-game'
import { sizeUp } from './size-up'
import { isRested } from './standoff'
import { worthOfAction, worthOfExchange } from './worth'

/** A play, and how often to make it. */
export interface Mixed extends Play {
  readonly share: number
}

/** The best mix of the `open` cards, against a foe who plays as forecast and otherwise as well as can be. */
export function mixFor(matchup: Matchup, id: FighterId, open: readonly Card[], forecast: Forecast): Mixed[] {
  const { duel, position } = sizeUp(matchup, id)
  const { plays, game } = roundGame(duel, position, open)
  const plainCard = duel.plainCards[position.rung]
  const expected = (plainCard ? [{ card: plainCard, share: PLAIN_SHARE }] : forecast)
    .map(({ card, share }) => ({
      column: plays[FOE].findIndex((play) => play.card === card && play.weapon === position.plainWeapon),
      share,
    }))
    .filter(({ column }) => column >= 0)
  const mix: number[] = []
  solveExpecting(game, expected, mix)
  return plays[OWN].map(({ card, weapon }, at) => ({ card, weapon, share: mix[at] as number }))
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

/** The cards have done their work, so the pair has landed where it stands. */
function underWay(matchup: Matchup, id: FighterId) {
  const { duel, position } = sizeUp(matchup, id)
  const { rung, steps, named } = position
  return { outlook: outlookOf(duel), meeting: meetingsOf(duel, position, named)({ rung, steps, read: undefined }) }
}
