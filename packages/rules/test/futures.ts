import { expect } from 'vitest'
import { fieldKey, isRoll, legalAnswer } from '../src'
import { facesFor } from '../src/engine/prompts/faces'
import { reloaded } from './table'

/** A die that goes on is followed until its chance is this small. */
const NEGLIGIBLE = 1e-9

/** Every list of faces that the rules would take for a roll, found by letting them draw. */
function throwsOf(field, faces = [], chance = 1) {
  const left = [...faces]
  let wanted = 0
  facesFor(field, (sides) => {
    if (left.length === 0) wanted ||= sides
    return left.shift() ?? 1
  })
  if (!wanted) return [{ answer: { [fieldKey(field)]: faces }, chance }]
  if (chance < NEGLIGIBLE) return []
  return Array.from({ length: wanted }, (_, at) => throwsOf(field, [...faces, at + 1], chance / wanted)).flat()
}

/** The answer that takes these options, by field name, and elsewhere the defaults. */
export const answering = ({ fields }, wishes) => legalAnswer(fields, ({ name }) => [wishes[name]])

/**
 * Plays the real rules over every face of every die, and gives each list of facts that can come of it with its chance.
 * `wishes` gives a fighter's choices. A future ends with the first event that `ends`, and `factOf` says what to keep.
 */
export function futuresOf(system, start, { wishes, factOf, ends }) {
  const known = new Map()
  function from(state) {
    const key = JSON.stringify(state)
    if (!known.has(key)) known.set(key, branch(state))
    return known.get(key)
  }

  function branch(state) {
    const [decision] = system.pending(state)
    if (!decision) return [{ facts: [], chance: 1 }]
    const falls = decision.questions.reduce(
      (sofar, question) => {
        const ways = isRoll(question)
          ? throwsOf(question.fields[0])
          : [{ answer: answering(question, wishes(question.fighter)), chance: 1 }]
        return sofar.flatMap(([answers, odds]) =>
          ways.map(({ answer, chance }) => [[...answers, answer], odds * chance]),
        )
      },
      [[[], 1]],
    )
    const futures = new Map()
    for (const [answers, odds] of falls) {
      const events = decision.decide(answers)
      const first = events.flatMap((event) => factOf(event) ?? [])
      const rest = events.some(ends) ? [{ facts: [], chance: 1 }] : from(events.reduce(system.apply, state))
      for (const { facts, chance } of rest) {
        const key = JSON.stringify([...first, ...facts])
        futures.set(key, (futures.get(key) ?? 0) + odds * chance)
      }
    }
    return [...futures].map(([key, chance]) => ({ facts: JSON.parse(key), chance }))
  }

  const futures = from(start)
  const meanOf = (worth) => futures.reduce((sum, { facts, chance }) => sum + chance * worth(facts), 0)
  expect(meanOf(() => 1)).toBeCloseTo(1, 6)
  return {
    /** The chance of a future with such a fact. */
    chance: (holds) => meanOf((facts) => Number(facts.some(holds))),
    /** The mean sum of the `points` of such facts. */
    points: (holds = () => true) =>
      meanOf((facts) => facts.filter(holds).reduce((sum, { points = 0 }) => sum + points, 0)),
  }
}

/** Every figure to five decimals, and no others. */
export function about(figures) {
  const near = (figure) => (typeof figure === 'number' ? expect.closeTo(figure, 5) : figure && about(figure))
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, near(figure)]))
}

export const questionTo = (system, state, fighter) =>
  system
    .pending(state)
    .flatMap(({ questions }) => questions)
    .find((question) => question.fighter === fighter)

/** The odds of an answer as a browser works them out: from a view and a prompt that have been over the wire. */
export function oddsSeen(system, oddsOf, state, fighter, wishes, knows = () => true) {
  const [view, question] = reloaded([system.view(state, knows), questionTo(system, state, fighter)])
  return oddsOf(view, question, answering(question, wishes))
}

export const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1)
