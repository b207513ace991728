import type { Fighter } from '../battle/fighter'
import { type Shown, shownBy } from '../battle/shown'
import { seekingCard } from '../pilot'
import { CARDS, type Card, READ_BY, READS } from '../round/choices'

/** The cards that a habit may lead the foe to, each with its chance. What is left of 1 is not foreseen. */
export type Forecast = readonly { readonly card: Card; readonly share: number }[]

/** What a fighter knew when picking a card. */
export type Occasion = Pick<Shown, 'distance' | 'cornered'>

/** The card that a habit calls for, if it has anything to go by. */
type Habit = (earlier: readonly Shown[], now: Occasion, fighter: Fighter) => Card | undefined

const same = (card: Card) => card
const whatItReads = (card: Card) => READS[card]
const whatReadsIt = (card: Card) => READ_BY[card]

const after =
  (whose: 'card' | 'against', next: (card: Card) => Card): Habit =>
  (earlier) => {
    const last = earlier.at(-1)
    return last && next(last[whose])
  }

/** Each with how common it is taken to be. */
const HABITS: readonly (readonly [Habit, weight: number])[] = [
  // A favourite card. G39 lets a rush be read only every other round, so that one must be seen soonest.
  [() => 'advance', 9],
  [() => 'hold', 2],
  [() => 'retreat', 1],
  // The last card again, and the three in turn, either way round.
  [after('card', same), 2],
  [after('card', whatItReads), 3],
  [after('card', whatReadsIt), 3],
  // Two cards in turn.
  [(earlier) => earlier.at(-2)?.card, 1],
  // An answer to the opponent's last card.
  [after('against', whatReadsIt), 2],
  [after('against', same), 1],
  [after('against', whatItReads), 1],
  // The way to the weapon's own distance.
  [(_, { distance }, fighter) => seekingCard(fighter, distance), 4],
  // What was played when last at this distance, and what last followed the same two cards.
  [(earlier, { distance }) => earlier.findLast((round) => round.distance === distance)?.card, 1],
  [whatFollowed, 1],
]

function whatFollowed(earlier: readonly Shown[]): Card | undefined {
  const last = earlier.at(-1)
  const isLikeLast = (round: Shown | undefined) => round?.card === last?.card && round?.against === last?.against
  return earlier.findLast((_, at) => isLikeLast(earlier[at - 1]))?.card
}

/** Some keep to a habit nearly always, and some only lean toward it. */
const FIRMNESSES = [0.98, 0.65]
/** How likely a stranger is to have no habit at all. */
const NO_HABIT = 0.3
/** The chance in each round that a player changes their ways, so that a habit which is dropped is soon forgotten. */
const CHANGE = 0.04

const ALL_WEIGHTS = HABITS.reduce((sum, [, weight]) => sum + weight, 0) * FIRMNESSES.length
const PLAYERS = [
  { habit: (() => undefined) as Habit, firmness: 0, prior: NO_HABIT },
  ...HABITS.flatMap(([habit, weight]) =>
    FIRMNESSES.map((firmness) => ({ habit, firmness, prior: ((1 - NO_HABIT) * weight) / ALL_WEIGHTS })),
  ),
]

/** Bayes' rule over kinds of player: each gains belief as far as it would have foreseen the cards that were shown. */
export function forecastOf(fighter: Fighter, now: Occasion): Forecast {
  const shown = shownBy(fighter)
  let beliefs = PLAYERS.map(({ prior }) => prior)
  shown.forEach((round, at) => {
    const calls = callsOf(fighter, shown.slice(0, at), round)
    const byChance = 1 / (round.cornered ? CARDS.length - 1 : CARDS.length)
    const fits = PLAYERS.map(({ firmness }, kind) => {
      const kept = calls[kind] ? firmness : 0
      return (beliefs[kind] as number) * ((calls[kind] === round.card ? kept : 0) + (1 - kept) * byChance)
    })
    const total = fits.reduce((sum, fit) => sum + fit)
    beliefs = PLAYERS.map(({ prior }, kind) => ((1 - CHANGE) * (fits[kind] as number)) / total + CHANGE * prior)
  })

  const calls = callsOf(fighter, shown, now)
  return CARDS.map((card) => ({
    card,
    share: PLAYERS.reduce(
      (sum, { firmness }, kind) => sum + (calls[kind] === card ? firmness * (beliefs[kind] as number) : 0),
      0,
    ),
  }))
}

/** G39: one who would Retreat and cannot is taken to Hold. */
function callsOf(fighter: Fighter, earlier: readonly Shown[], now: Occasion): (Card | undefined)[] {
  return PLAYERS.map(({ habit }) => {
    const card = habit(earlier, now, fighter)
    return card === 'retreat' && now.cornered ? 'hold' : card
  })
}
