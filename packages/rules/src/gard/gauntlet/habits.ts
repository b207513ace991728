import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../../engine/prompts/choosing'
import type { Answer, Question } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { type Battle, fighterIn, subFightWith } from '../battle/battle'
import { type Shown, shownBy } from '../battle/shown'
import { wishes } from '../pilot'
import { CARDS, type Card, READ_BY, READS } from '../round/choices'
import { groundOf } from '../round/ground'

/** All that a habit goes by. The player has seen every part of it, so each habit can be found. */
interface Seen {
  /** The cards of the last round and of the one before, which in a match may be those of the last bout. */
  readonly last: Shown | undefined
  readonly beforeLast: Shown | undefined
  /** In a band that takes turns, how many rounds it is since this fighter's turn. */
  readonly sinceTurn: number
}

/** Each gives the card that it calls for, or nothing where it has nothing to go by. */
const HABITS = {
  rush: () => 'advance',
  stand: () => 'hold',
  dart: ({ sinceTurn }) => (sinceTurn === 0 ? 'advance' : 'retreat'),
  twice: ({ last, beforeLast }) =>
    last?.card !== beforeLast?.card ? last?.card : last?.card === 'advance' ? 'hold' : 'advance',
  circle: ({ last }) => last && READS[last.card],
  stubborn: ({ last }) => last && (READS[last.against] === last.card ? last.against : last.card),
  queue: ({ sinceTurn }) => (sinceTurn === 0 ? 'advance' : 'hold'),
  mirror: ({ last }) => last?.against,
  hindsight: ({ last }) => last && READ_BY[last.against],
  third: ({ last }) =>
    last?.card === last?.against ? last?.card : CARDS.find((card) => card !== last?.card && card !== last?.against),
} as const satisfies Record<string, (seen: Seen) => Card | undefined>

export type Habit = keyof typeof HABITS

export function isHabit(style: string): style is Habit {
  return Object.hasOwn(HABITS, style)
}

/** G39: one who would Retreat and has no ground Holds. */
export function cardByHabit(habit: Habit, battle: Battle, id: FighterId): Card | undefined {
  const fighter = fighterIn(battle, id)
  const shown = shownBy(fighter)
  // The fallen keep their places, so that the rest do not change step.
  const band = Object.values(battle.fighters).filter(({ sheet }) => sheet.side === fighter.sheet.side)
  const round = subFightWith(battle, id)?.round ?? 1
  const sinceTurn = (round - 1 + band.length - band.indexOf(fighter)) % band.length
  const card = HABITS[habit]({ last: shown.at(-1), beforeLast: shown.at(-2), sinceTurn })
  return card === 'retreat' && groundOf(battle, fighter)?.now === 0 ? 'hold' : card
}

/** The autopilot of a gauntlet's opponent: the habit's card or else any, and in all else `steady`. */
export function habitPilot(habit: Habit, battle: Battle, { fighter: id, fields }: Question, draw: Draw): Answer {
  return legalAnswer(fields, (field) =>
    field.name === 'card'
      ? [cardByHabit(habit, battle, id) ?? oneOf(field.options, draw)]
      : wishes('steady', battle, fighterIn(battle, id), field, draw),
  )
}
