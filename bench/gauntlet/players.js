import { fieldKey, legalAnswer } from '@holmgang/rules/engine'
import {
  bandOf,
  CARD_STEPS,
  CARDS,
  cardByHabit,
  fighterIn,
  handFor,
  LADDER,
  READS,
  stepFrom,
  subFightWith,
} from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'

/** Plays the master's best cards against what is foreseen of each opponent. */
const expecting = (foresee) => (battle, question, draw) => {
  const hand = handFor(battle, subFightWith(battle, question.fighter), question, (_, id) => foresee(battle, id), draw)
  return legalAnswer(question.fields, (field) => [hand[fieldKey(field)]])
}

/** The card that reads the coming one for as long as that takes Guard, and then those that end nearest the weapon's distance. */
function byRuleOfThumb(battle, id, foe, coming) {
  const { distance } = subFightWith(battle, id).pairs.find(({ between }) => between.includes(foe))
  const [best] = bandOf(fighterIn(battle, id).sheet.weapons[0].length)
  const offBy = (card) =>
    Math.abs(LADDER.indexOf(stepFrom(distance, CARD_STEPS[card] + CARD_STEPS[coming])) - LADDER.indexOf(best))
  const read = fighterIn(battle, foe).guard > 0 && CARDS.find((card) => READS[card] === coming)
  return [read, ...CARDS.toSorted((one, other) => offBy(one) - offBy(other))]
}

const steady = (...asked) => gard.pilot('steady', ...asked)

/** Two who know the opponent's habit, each followed by one who plays the same way without it. */
const playersAgainst = (habit) => ({
  good: expecting((battle, id) => {
    const card = cardByHabit(habit, battle, id)
    return card ? [{ card, share: 1 }] : []
  }),
  ignoring: expecting(() => []),
  simple(battle, question, draw) {
    const usual = steady(battle, question, draw)
    return legalAnswer(question.fields, (field) => {
      const coming = field.name === 'card' && cardByHabit(habit, battle, field.toward)
      return coming ? byRuleOfThumb(battle, question.fighter, field.toward, coming) : [usual[fieldKey(field)]]
    })
  },
  simpleIgnoring: steady,
})

export const PLAYERS = Object.keys(playersAgainst())

/** Gard, with those players as further styles. All keep the orders that a match starts with, as `steady` does. */
export function withPlayersAgainst(habit) {
  const players = playersAgainst(habit)
  function pilot(style, battle, question, draw) {
    if (!players[style]) return gard.pilot(style, battle, question, draw)
    return (question.fields[0].name === 'card' ? players[style] : steady)(battle, question, draw)
  }
  return { ...gard, pilot }
}
