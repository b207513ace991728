import { chanceThat, type Fall, outcomesOf } from '../../engine/odds'
import type { Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { leadHeldAt } from '../apply/change'
import { type Both, both } from '../battle/battle'
import type { GardEvent, Led, Moved } from '../battle/events'
import { isSurprised } from '../battle/place'
import { type Card, readerOf } from '../round/choices'
import { cardsOn } from '../round/ground'
import { type Rung, rungsBeyond } from '../round/ladder'
import { lead } from '../round/lead'
import type { Matchup } from '../round/matchup'
import { movement } from '../round/movement'
import { LEGS } from '../sheet/body'
import type { BattleView } from '../views/view'
import { areKnown, matchupAsSeen, ownChance } from './as-seen'

export const WINNERS = ['self', 'other', 'nobody'] as const
export type Winner = (typeof WINNERS)[number]

/** One way that two cards can end. */
export interface Step {
  readonly rung: Rung
  /** Whose win in the footwork leads there. It is empty where nothing is rolled. */
  readonly winners: readonly Winner[]
  /** Left out where it rests on a veiled fighter's roll. */
  readonly chance?: number | undefined
}

export interface Landing {
  readonly rung: Rung
  readonly lead: Winner | 'roll'
  /** For a roll, unless the opponent is veiled. */
  readonly chances?: Readonly<Record<Winner, number>> | undefined
}

export interface Meeting {
  readonly own: Card
  readonly theirs: Card
  readonly steps: readonly Step[]
  /** G40: who reads the other, where reads count. */
  readonly reader?: Exclude<Winner, 'nobody'> | undefined
}

export interface CardOdds {
  /** For each of the fighter's cards, and each that the opponent could play. */
  readonly meetings: readonly Meeting[]
  /** Every distance that the round can be fought at, outermost first. */
  readonly landings: readonly Landing[]
  /** The chance of the fighter's own Combat Experience roll, if one can be called for. */
  readonly succeeds?: number | undefined
}

/** G11 to G16. The opponent names a weapon in secret, so they are taken to keep the one that they have. */
export function cardOdds(view: BattleView, self: FighterId, other: FighterId, weapon?: string): CardOdds | undefined {
  const matchup = areKnown(view, self) && matchupAsSeen(view, self, other, weapon)
  if (!matchup) return undefined
  const isKnown = areKnown(view, other)
  const pairings = cardsOf(view, matchup, self).flatMap((own) =>
    cardsOf(view, matchup, other).map((theirs) => ({ own, theirs })),
  )
  const decisionFor = ({ own, theirs }: Record<'own' | 'theirs', Card>) =>
    movement(matchup, both(matchup.pair.between, (id) => (id === self ? own : theirs)) as Both<Card>)

  // Every footwork roll is the same roll, so one fall for each winner stands for them all.
  const footwork = pairings.map(decisionFor).find(isRolled)
  const wins = footwork ? winsIn(footwork, self) : []
  const meetings = pairings.map((cards) => ({
    ...cards,
    steps: stepsIn(decisionFor(cards), wins, isKnown),
    reader: readerIn(view, [cards.own, cards.theirs]),
  }))

  const rungs = [...new Set(meetings.flatMap(({ steps }) => steps.map(({ rung }) => rung)))]
  const leads = rungs.sort((one, next) => rungsBeyond(next, one)).map((rung) => [rung, leadAt(matchup, rung)] as const)
  const leadRoll = leads.map(([, decision]) => decision).find(isRolled)
  const chances = leadRoll && isKnown ? chancesIn(winsIn(leadRoll, self)) : undefined
  const landings = leads.map(
    ([rung, decision]): Landing =>
      isRolled(decision) ? { rung, lead: 'roll', chances } : { rung, lead: winnerIn(decision.decide([])[0], self) },
  )
  const rolled = footwork ?? leadRoll
  return { meetings, landings, succeeds: rolled && ownChance(rolled, self) }
}

function readerIn({ settings }: BattleView, cards: Both<Card>): Meeting['reader'] {
  const reader = settings.reads === 'on' ? readerOf(cards) : undefined
  return reader === undefined ? undefined : WINNERS[reader]
}

/** G35, G39, G48: anyone can see that a leg is gone, or the ground, or that a fighter is taken by surprise. */
function cardsOf({ fighters }: BattleView, { battle, subFight }: Matchup, id: FighterId): readonly Card[] {
  const mustHold = isSurprised(battle, subFight, id) || fighters[id]?.lostParts?.some((part) => LEGS.includes(part))
  return mustHold ? ['hold'] : cardsOn(fighters[id]?.ground)
}

const isRolled = ({ questions }: Decision<GardEvent>) => questions.length > 0

function leadAt(matchup: Matchup, rung: Rung): Decision<GardEvent> {
  return lead({ ...matchup, pair: { ...matchup.pair, distance: rung, heldLead: leadHeldAt(matchup.pair, rung) } })
}

function winnerIn(event: GardEvent | undefined, self: FighterId): Winner {
  const decided = event as Moved | Led
  const id = 'winner' in decided ? decided.winner : 'lead' in decided ? decided.lead : undefined
  return id === self ? 'self' : id ? 'other' : 'nobody'
}

type Win = Fall & { readonly winner: Winner }

/** G6: with a 1 and a 20 on the die, each of the three can always happen. */
function winsIn(decision: Decision<GardEvent>, self: FighterId): Win[] {
  const outcomes = outcomesOf(decision)
  return WINNERS.map((winner) => {
    const won = ({ event }: { event: GardEvent }) => winnerIn(event, self) === winner
    return { winner, answers: outcomes.find(won)?.answers ?? [], chance: chanceThat(outcomes, won) }
  })
}

function chancesIn(wins: readonly Win[]) {
  return Object.fromEntries(wins.map(({ winner, chance }) => [winner, chance])) as Record<Winner, number>
}

function stepsIn(decision: Decision<GardEvent>, wins: readonly Win[], isKnown: boolean): Step[] {
  const endOf = (answers: Fall['answers']) => (decision.decide(answers)[0] as Moved).to
  if (!isRolled(decision)) return [{ rung: endOf([]), winners: [], chance: 1 }]
  const ends = wins.map((win) => ({ ...win, rung: endOf(win.answers) }))
  return [...new Set(ends.map(({ rung }) => rung))].map((rung) => ({
    rung,
    winners: ends.flatMap((end) => (end.rung === rung ? end.winner : [])),
    chance: isKnown ? chanceThat(ends, (end) => end.rung === rung) : undefined,
  }))
}
