import { isAlike } from '../../engine/data/patch'
import type { FighterId } from '../../engine/side'
import { changeFighter } from '../apply/change'
import { type Battle, both, fighterIn } from '../battle/battle'
import type { Revealed } from '../battle/events'
import { newMatch } from '../battle/match'
import { isSurprised } from '../battle/place'
import type { Card } from '../round/choices'
import type { Matchup } from '../round/matchup'
import type { Redacted } from '../views/redaction'
import type { BattleView } from '../views/view'
import { chanceOf, prospectsIn, stakesOf } from './chance'
import { type Habit, habitsIn, type Played } from './habits'
import { judgeAction, judgePlay, judgeReaction, LEAST_COST, swingOfCards, type Verdict } from './judge'
import { after, duelAsSeen, matchupIn } from './seen'

/** What one step of a fight was seen to do, and how things stood after it. The first has no events. */
export interface SeenStep {
  readonly events: readonly Redacted[]
  readonly scene: BattleView
}

/** Chances are the heroes', and of the whole fight. */
export interface ReviewedRound {
  readonly bout: number | undefined
  readonly round: number
  readonly before: number
  /** How far the two fighters' choices moved the chance, a lucky guess included. */
  readonly choices: number
  /** The rest of the round's change. */
  readonly dice: number
}

export interface Mistake extends Verdict {
  /** Its round's place in the review. Here the cost is in the chance of the whole fight. */
  readonly at: number
  /** The fight as it stood, with this choice to make. */
  readonly position: Battle
}

export interface Advice {
  /** The costliest first. One that was made again and again is given once, where it cost most. */
  readonly mistakes: readonly Mistake[]
  readonly habits: readonly Habit[]
}

export interface Review {
  readonly rounds: readonly ReviewedRound[]
  readonly advice: Readonly<Record<FighterId, Advice>>
}

const MISTAKES_TOLD = 3

/** Goes through a duel or a match round by round. `onRound` is told how far it has come, from 0 to 1. */
export function review(steps: readonly SeenStep[], onRound?: (share: number) => void): Review {
  const seen = roundsIn(steps)
  const coach = new Coach(steps)
  const rounds = seen.map((round, at) => {
    onRound?.(at / seen.length)
    return coach.goThrough(round, at)
  })
  const ids = Object.keys(steps.at(-1)?.scene.fighters ?? {})
  return { rounds, advice: Object.fromEntries(ids.map((id) => [id, coach.adviceFor(id)])) }
}

interface SeenRound {
  readonly before: BattleView
  readonly events: readonly Redacted[]
  readonly after: BattleView
}

/** A round that was broken off is left out. */
function roundsIn(steps: readonly SeenStep[]): SeenRound[] {
  const isBetweenRounds = ({ scene }: SeenStep) =>
    Object.values(scene.subFights).every(({ stage }) => stage !== 'blows')
  return steps.flatMap(({ events }, first) => {
    const before = steps[first - 1]?.scene
    if (!before || !events.some(({ type }) => type === 'revealed') || !matchupIn(duelAsSeen(before))) return []
    let last = first
    while (steps[last] && !isBetweenRounds(steps[last] as SeenStep)) last += 1
    const end = steps[last]
    return end ? { before, events: steps.slice(first, last + 1).flatMap((step) => step.events), after: end.scene } : []
  })
}

/** Keeps what carries over from round to round: the cards that have been shown, and what has been found. */
class Coach {
  readonly #opening: Battle | undefined
  readonly #hasReads: boolean
  readonly #mistakes: (Mistake & { readonly fighter: FighterId })[] = []
  readonly #played: (Played & { readonly fighter: FighterId })[] = []
  #latest: Battle | undefined

  constructor(steps: readonly SeenStep[]) {
    this.#opening = steps[0] && duelAsSeen(steps[0].scene)
    this.#hasReads = steps.at(-1)?.scene.settings.reads === 'on'
  }

  goThrough(seen: SeenRound, at: number): ReviewedRound {
    let battle = this.#remembering(duelAsSeen(seen.before))
    const before = chanceOf(battle)
    const { won, lost } = stakesOf(battle)
    const { round } = (matchupIn(battle) as Matchup).subFight
    let swing = 0
    for (const event of seen.events) {
      const matchup = matchupIn(battle)
      if (!matchup) break
      if (event.type === 'revealed') this.#noteCards(matchup, event)
      const judged = judgement(matchup, event)
      swing += judged.swing
      for (const [fighter, verdict] of judged.verdicts) {
        if (verdict && verdict.cost >= LEAST_COST)
          this.#mistakes.push({ ...verdict, fighter, cost: verdict.cost * (won - lost), at, position: battle })
      }
      battle = after(battle, event)
    }
    this.#latest = battle
    const choices = swing * (won - lost)
    const dice = chanceOf(duelAsSeen(seen.after)) - before - choices
    return { bout: seen.before.match?.bout, round, before, choices, dice }
  }

  adviceFor(id: FighterId): Advice {
    const isOwn = ({ fighter }: { fighter: FighterId }) => fighter === id
    const mistakes = this.#mistakes
      .filter(isOwn)
      .sort((one, other) => other.cost - one.cost)
      .filter((mistake, at, all) => all.findIndex((other) => isSameMistake(other, mistake)) === at)
    return { mistakes: mistakes.slice(0, MISTAKES_TOLD), habits: habitsIn(this.#played.filter(isOwn), this.#hasReads) }
  }

  /** A view holds neither the cards that were shown nor how the bouts begin, though anyone has seen both. */
  #remembering(battle: Battle): Battle {
    const latest = this.#latest
    const { pairs } = newMatch(this.#opening ?? battle)
    return Object.keys(battle.fighters).reduce(
      (before, id) => changeFighter(before, id, () => ({ shown: latest?.fighters[id]?.shown })),
      { ...battle, match: battle.match && { ...battle.match, pairs } } as Battle,
    )
  }

  /** A card that sound play calls for, or that surprise forces, is no sign of a habit, however often it comes. */
  #noteCards(matchup: Matchup, { pair, cards, round }: Revealed): void {
    if (!cards) return
    both(pair, (fighter, who) => {
      const plays = isSurprised(matchup.battle, matchup.subFight, fighter) ? [] : prospectsIn(matchup)[who].plays
      const legal = [...new Set(plays.map(({ card }) => card))]
      const shareOf = (card: Card) => plays.reduce((sum, play) => sum + (play.card === card ? play.share : 0), 0)
      const byChance = Object.fromEntries(legal.map((card) => [card, Math.max(shareOf(card), 1 / legal.length)]))
      this.#played.push({ fighter, card: cards[who], against: cards[who ? 0 : 1], byChance, opens: round === 1 })
    })
  }
}

function isSameMistake(one: Verdict, other: Verdict): boolean {
  return isAlike(one.made, other.made) && isAlike(one.better, other.better) && one.reason.is === other.reason.is
}

interface Judgement {
  /** In the heroes' chance of the bout. */
  readonly swing: number
  readonly verdicts: readonly (readonly [FighterId, Verdict | undefined])[]
}

function judgement(matchup: Matchup, event: Redacted): Judgement {
  const { phase } = matchup.pair
  const alone = (fighter: FighterId, verdict: Verdict | undefined): Judgement => {
    const toward = fighterIn(matchup.battle, fighter).sheet.side === 'heroes' ? -1 : 1
    return { swing: toward * (verdict?.cost ?? 0), verdicts: [[fighter, verdict]] }
  }
  if (event.type === 'revealed') {
    // G33: against a huge beast there are no cards, which the master reckons as Hold.
    const plays = both(event.weapons, (weapon, who) => ({ card: event.cards?.[who] ?? 'hold', weapon }))
    const verdicts = both(event.pair, (id, who) => [id, judgePlay(matchup, who, plays[who])] as const)
    return { swing: swingOfCards(matchup, plays), verdicts }
  }
  if (event.type === 'acted' && !event.unable)
    return alone(event.fighter, judgeAction(matchup, event.fighter, event.action))
  if (event.type === 'reacted' && !event.forced && phase.at === 'reaction')
    return alone(event.fighter, judgeReaction(matchup, event.fighter, phase.action, event.reaction))
  return { swing: 0, verdicts: [] }
}
