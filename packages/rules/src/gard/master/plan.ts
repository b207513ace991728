import type { Draw } from '@holmgang/dice'
import type { FighterId } from '../../engine/side'
import { both, fighterIn, namedWeapon } from '../battle/battle'
import { missing } from '../battle/fighter'
import type { Action, Card, Reaction } from '../round/choices'
import { stanceOf } from '../round/lead'
import type { Matchup } from '../round/matchup'
import { isRanged } from '../sheet/weapon'
import { FOE, OWN } from './duel'
import type { Forecast } from './habits'
import { type Game, PLAIN_SHARE, solve, solveExpecting } from './matrix-game'
import { outlookOf } from './outlook'
import { isSamePlay, meetingsOf, type Play, roundGame } from './round-game'
import { sizeUp } from './size-up'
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
  const { attack, pass } = worthsOfActions(matchup, id)
  return !isRested(matchup, id) && pass > attack ? 'pass' : 'attack'
}

export function worthsOfActions(matchup: Matchup, id: FighterId): Record<Action, number> {
  const { outlook, meeting } = underWay(matchup, id)
  const worth = (action: Action) => worthOfAction(outlook, meeting, OWN, action)
  return { attack: worth('attack'), pass: worth('pass') }
}

export function reactionFor(matchup: Matchup, id: FighterId, action: Action): Reaction {
  const { defend, counter } = worthsOfReactions(matchup, id, action)
  return defend > counter ? 'defend' : 'counter'
}

export function worthsOfReactions(matchup: Matchup, id: FighterId, action: Action): Record<Reaction, number> {
  const { outlook, meeting } = underWay(matchup, id)
  const worth = (reaction: Reaction) => worthOfExchange(outlook, meeting, FOE, action, reaction)
  return { defend: worth('defend'), counter: worth('counter') }
}

/** The cards have done their work, so the pair has landed where it stands. */
function underWay(matchup: Matchup, id: FighterId) {
  const { duel, position } = sizeUp(matchup, id)
  const { rung, steps, named } = position
  return { outlook: outlookOf(duel), meeting: meetingsOf(duel, position, named)({ rung, steps, read: undefined }) }
}

/** In a standoff the master advances in one round of this many, whatever the game says. */
const STEPS_IN = 4

/** With a full Guard there is nothing to wait for but the other's mistake, and two masters would wait for ever. */
function isRested({ battle }: Matchup, id: FighterId): boolean {
  return missing(fighterIn(battle, id), 'guard') <= 0
}

/** Rested, and with neither in reach, the master gives no ground, and now and then steps in. */
export function cardsToWeigh(matchup: Matchup, id: FighterId, left: readonly Card[], draw: Draw): readonly Card[] {
  // G40: where cards are read, waiting has its price already, and a rule that could be foreseen would be punished.
  if (matchup.battle.settings.reads === 'on') return left
  if (!isRested(matchup, id) || matchup.pair.between.some((each) => stanceOf(matchup, each) !== 'tooFar')) return left
  // G31: two bows can be too near to shoot, and then the way to a fight leads outward.
  const isTooNear = isRanged(namedWeapon(matchup.battle, matchup.pair, id))
  const [toward, away] = isTooNear ? (['retreat', 'advance'] as const) : (['advance', 'retreat'] as const)
  const isStepping = draw(STEPS_IN) === 1
  const cards = left.filter((card) => (isStepping ? card === toward : card !== away))
  return cards.length > 0 ? cards : left
}

/** How a fighter stands before the cards, if both play soundly from here. It rests on both sheets, veiled or not. */
export interface Prospects {
  /** Of winning the bout. */
  readonly chance: number
  /** Each play with its share of the sound mix, and the chance that it leaves against the foe's sound mix. */
  readonly plays: readonly (Mixed & { readonly worth: number })[]
  /** The chance once two plays have met, if both are among those that are weighed. */
  worthAgainst(own: Play, foe: Play): number | undefined
}

export function prospectsOf(matchup: Matchup, id: FighterId): Prospects {
  const { duel, position } = sizeUp(matchup, id)
  const { plays, game } = roundGame(duel, position)
  const own: number[] = []
  const foe: number[] = []
  const chance = solve(game, own)
  solve(turnedAbout(game), foe)
  const worthOf = (row: number) =>
    foe.reduce((sum, share, column) => sum + share * (game.payoffs[row * game.columns + column] as number), 0)
  return {
    chance,
    plays: plays[OWN].map(({ card, weapon }, row) => ({
      card,
      weapon,
      share: own[row] as number,
      worth: worthOf(row),
    })),
    worthAgainst(...met) {
      const [row, column] = both(met, (play, who) => plays[who].findIndex((each) => isSamePlay(each, play)))
      return row < 0 || column < 0 ? undefined : game.payoffs[row * game.columns + column]
    },
  }
}

/** The same game from the other seat. */
function turnedAbout({ rows, columns, payoffs }: Game): Game {
  const turned = payoffs.map((_, at) => -(payoffs[(at % rows) * columns + Math.floor(at / rows)] as number))
  return { rows: columns, columns: rows, payoffs: turned }
}
