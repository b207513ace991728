// What a choice cost, by what could be known when it was made. Costs are in the chance of winning the bout.
import type { FighterId } from '../../engine/side'
import { type Both, both, fighterIn, opponentIn } from '../battle/battle'
import { isSurprised } from '../battle/place'
import { foreseeHabit } from '../master/master'
import { actionFor, cardsToWeigh, mixFor, worthsOfActions, worthsOfReactions } from '../master/plan'
import { isSamePlay, type Play } from '../master/round-game'
import { type Action, CARDS, type Reaction } from '../round/choices'
import type { Matchup } from '../round/matchup'
import { chanceOfBout, heroesPart, prospectsIn } from './chance'
import { type Reason, reasonFor } from './reasons'

export type Choice = Play | { readonly action: Action } | { readonly reaction: Reaction }

export interface Verdict {
  readonly cost: number
  readonly made: Choice
  readonly better: Choice
  readonly reason: Reason
}

/** The master's reckoning is no finer than this, so a choice that cost less is no mistake. */
export const LEAST_COST = 0.02

/** How the two plays together moved the heroes' chance of the bout, before any die was rolled. */
export function swingOfCards(matchup: Matchup, plays: Both<Play>): number {
  const met = both(
    prospectsIn(matchup),
    ({ chance, worthAgainst }, who) => worthAgainst(plays[who], plays[who ? 0 : 1]) ?? chance,
  )
  return heroesPart(matchup.battle, met) - chanceOfBout(matchup)
}

/** A play is weighed against the foe's sound mix, and never against the card that the foe happened to have. */
export function judgePlay(matchup: Matchup, who: 0 | 1, made: Play): Verdict | undefined {
  const id = matchup.pair.between[who]
  // G48: there was no card but Hold.
  if (isSurprised(matchup.battle, matchup.subFight, id)) return undefined
  const { chance, plays } = prospectsIn(matchup)[who]
  const cost = chance - (plays.find((play) => isSamePlay(play, made))?.worth ?? chance)
  if (cost < LEAST_COST || wouldMasterPlay(matchup, id, plays, made)) return undefined
  const { card, weapon } = plays.reduce((best, play) => (play.share > best.share ? play : best))
  const better = { card, weapon }
  return { cost, made, better, reason: reasonFor(matchup, id, made, better, prospectsIn(matchup)[who ? 0 : 1].plays) }
}

/** Leaving the sound mix to punish a habit that has shown, or to end a standoff, is what the master does too. */
function wouldMasterPlay(matchup: Matchup, id: FighterId, legal: readonly Play[], made: Play): boolean {
  const forecast = foreseeHabit(matchup, opponentIn(matchup.pair, id))
  const left = CARDS.filter((card) => legal.some((play) => play.card === card))
  // In a standoff a die says whether the master steps in, so both of its answers count.
  const hands = [1, 2].map((face) => cardsToWeigh(matchup, id, left, () => face))
  return hands.some((open) =>
    [forecast, []].some(
      (expected) => mixFor(matchup, id, open, expected).find((play) => isSamePlay(play, made))?.share,
    ),
  )
}

function guardsOf({ battle, pair }: Matchup, id: FighterId) {
  return { own: fighterIn(battle, id).guard, foe: fighterIn(battle, opponentIn(pair, id)).guard }
}

export function judgeAction(matchup: Matchup, id: FighterId, action: Action): Verdict | undefined {
  const better = actionFor(matchup, id)
  const worths = worthsOfActions(matchup, id)
  const cost = worths[better] - worths[action]
  if (cost <= 0) return undefined
  return { cost, made: { action }, better: { action: better }, reason: { is: better, ...guardsOf(matchup, id) } }
}

export function judgeReaction(matchup: Matchup, id: FighterId, to: Action, reaction: Reaction): Verdict | undefined {
  const better = reaction === 'defend' ? 'counter' : 'defend'
  const worths = worthsOfReactions(matchup, id, to)
  const cost = worths[better] - worths[reaction]
  if (cost <= 0) return undefined
  const is = to === 'pass' ? (`${better}Pass` as const) : better
  return { cost, made: { reaction }, better: { reaction: better }, reason: { is, ...guardsOf(matchup, id) } }
}
