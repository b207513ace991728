import { legalAnswer } from '@holmgang/rules/engine'
import {
  CARDS,
  fighterIn,
  forecastOf,
  groundOf,
  mixFor,
  opponentIn,
  READS,
  shownBy,
  subFightWith,
  wishes,
} from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'

const isForCards = ({ fields }) => fields[0].name === 'card'

export function matchupOf(battle, id) {
  const subFight = subFightWith(battle, id)
  return { battle, subFight, pair: subFight.pairs[0] }
}

/** Plays the card that `next` gives, or Hold where that is illegal, and all else as `steady` does. */
const byHabit = (next) => (battle, question, draw) => {
  const fighter = fighterIn(battle, question.fighter)
  return legalAnswer(question.fields, (field) =>
    field.name === 'card'
      ? [next(shownBy(fighter).at(-1)?.card, draw), 'hold']
      : wishes('steady', battle, fighter, field, draw),
  )
}

const cycling = (step) => byHabit((last, draw) => (last ? step(last) : CARDS[draw(CARDS.length) - 1]))

/** Players with a habit, which the master should punish. */
export const CREATURES = {
  ...Object.fromEntries(CARDS.map((card) => [card, byHabit(() => card)])),
  cycle: cycling((last) => READS[last]),
  'cycle back': cycling((last) => READS[READS[last]]),
  steady: (...asked) => gard.pilot('steady', ...asked),
}

/** The master's cards, with the orders that a match starts with: always attack, and always defend. */
const orders = (battle, question, draw) =>
  gard.pilot(isForCards(question) ? 'master' : 'steady', battle, question, draw)

/** Knows the master's mix in every round, though not the card that it draws, and makes the best answer to it. */
function spy(battle, question, draw) {
  if (!isForCards(question)) return gard.pilot('adept', battle, question, draw)
  const { fighter: id } = question
  const matchup = matchupOf(battle, id)
  const self = fighterIn(battle, id)
  const seen = forecastOf(self, { distance: matchup.pair.distance, cornered: groundOf(battle, self)?.now === 0 })
  const known = mixFor(matchup, opponentIn(matchup.pair, id), CARDS, seen)
  const [{ card, weapon }] = mixFor(matchup, id, CARDS, known).sort((one, other) => other.share - one.share)
  return legalAnswer(question.fields, () => [card, weapon])
}

const PLAYERS = { ...CREATURES, orders, spy }

/** The rules, with these players as further styles. */
export const withPlayers = (rules) => ({
  ...rules,
  pilot: (style, ...asked) => PLAYERS[style]?.(...asked) ?? rules.pilot(style, ...asked),
})
