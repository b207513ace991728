import { fieldKey, legalAnswer } from '@holmgang/rules/engine'
import {
  bandOf,
  CARD_STEPS,
  CARDS,
  cardByHabit,
  fighterIn,
  handFor,
  ladderInRing,
  leadBetween,
  READS,
  stanceAt,
  stepFrom,
  subFightWith,
} from '@holmgang/rules/gard'
import { gard } from '@holmgang/rules/gard/system'

/** Plays the master's best cards against what is foreseen of each opponent. */
const expecting = (foresee) => (battle, question, draw) => {
  const hand = handFor(battle, subFightWith(battle, question.fighter), question, (_, id) => foresee(battle, id), draw)
  return legalAnswer(question.fields, (field) => [hand[fieldKey(field)]])
}

/** Looks one round ahead. A read that takes Guard counts as much as the lead, and a tie goes toward the weapon's distance. */
function byRuleOfThumb(battle, id, foe, coming) {
  const { distance, heldLead } = subFightWith(battle, id).pairs.find(({ between }) => between.includes(foe))
  const [own, other] = [fighterIn(battle, id), fighterIn(battle, foe)]
  const ladder = ladderInRing(own.sheet, other.sheet)
  const [best] = bandOf(own.sheet.weapons[0].length)
  function worth(card) {
    const rung = stepFrom(distance, CARD_STEPS[card] + CARD_STEPS[coming], ladder)
    const byReach = leadBetween(...[own, other].map(({ sheet }) => stanceAt(rung, sheet.weapons[0].length, sheet.size)))
    // G16: while the distance stays, so does a lead that was rolled for.
    const leader = byReach === 'roll' && rung === distance ? [id, foe].indexOf(heldLead) : byReach
    const read = Number(READS[card] === coming && other.guard > 0) - Number(READS[coming] === card)
    return read + ([1, -1][leader] ?? 0) - Math.abs(ladder.indexOf(rung) - ladder.indexOf(best)) / 10
  }
  return CARDS.toSorted((one, another) => worth(another) - worth(one))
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
