import { describe, expect, test } from 'vitest'
import { dealt, leaderboardOf, pairingsOf, planWith, podiumOf } from '../src/night'

/** Entrants are letters here. `ab` is a match that a won against b, and `gone` have withdrawn. */
function nightOf(plan, results = '', gone = '') {
  const letters = [...'abcdefghxy']
  return {
    plan,
    entrants: Object.fromEntries(letters.map((id) => [id, { withdrawn: gone.includes(id) || undefined }])),
    matches: Object.fromEntries(
      (results.match(/\S+/g) ?? []).map(([winner, loser], at) => [
        at + 1,
        { number: at + 1, between: [winner, loser], winner, predictions: {} },
      ]),
    ),
  }
}
const knockout = (letters, ...rest) => nightOf({ format: 'knockout', bracket: dealt([...letters]) }, ...rest)
const stayOn = (letters, lives, ...rest) => nightOf({ format: 'winner-stays-on', queue: [...letters], lives }, ...rest)
const next = (night) => pairingsOf(night).map((pair) => pair.join(''))
const podium = (night) => podiumOf(night).map((step) => step.join(''))

describe('a knockout', () => {
  test('keeps the first in the draw apart, and gives the odd ones byes', () => {
    expect(JSON.stringify(dealt([...'abcde']))).toBe('[[["a","e"],"c"],["b","d"]]')
  })

  test('plays its earliest round first', () => {
    expect(next(knockout('abcde'))).toEqual(['ae', 'bd'])
    expect(next(knockout('abcde', 'ea'))).toEqual(['ec', 'bd'])
  })

  test('passes over those who have withdrawn', () => {
    expect(next(knockout('abcd', '', 'c'))).toEqual(['bd'])
    expect(next(knockout('abcd', 'bd', 'c'))).toEqual(['ab'])
    expect(podium(knockout('abcd', 'bd', 'ac'))[0]).toBe('b')
  })

  test('ends with the losers of the semi-finals sharing third place', () => {
    const night = knockout('abcd', 'ac db da')
    expect([next(night), podium(night)]).toEqual([[], ['d', 'a', 'bc']])
    expect(podium(knockout('abc', 'ac ba'))).toEqual(['b', 'a', 'c'])
  })

  test('plays again what a changed result no longer leads to', () => {
    expect(next(knockout('abcd', 'ca db da'))).toEqual(['cd'])
  })

  test('sets a late comer against one who has a bye, and else against one who has yet to play', () => {
    const withX = (night) => next({ ...night, plan: planWith(night, 'x') })
    expect(withX(knockout('abc'))).toEqual(['ac', 'bx'])
    expect(withX(knockout('abcd', 'ac'))).toEqual(['dx'])
    expect(withX(knockout('abcd', 'ac bd'))).toEqual(['bx'])
  })

  test('takes no late comer once the final is on', () => {
    const night = knockout('abc', 'ac')
    night.matches[2] = { number: 2, between: ['a', 'b'], predictions: {} }
    expect(planWith(night, 'x')).toBeUndefined()
  })
})

describe('when the winner stays on', () => {
  test('they meet whoever has waited longest', () => {
    expect(['', 'ba', 'ba cb', 'ba cb cd'].flatMap((results) => next(stayOn('abcd', 2, results)))).toEqual([
      'ab',
      'bc',
      'cd',
      'ca',
    ])
  })

  test('most wins takes the night, and not the last one standing', () => {
    const night = stayOn('abcd', 1, 'ab ac da')
    expect([next(night), podium(night)]).toEqual([[], ['a', 'd', 'c']])
  })
})

test('a right prediction is a point, and those who are level share a place', () => {
  const night = knockout('abcd', 'ac bd')
  night.matches[1].predictions = { b: 'a', d: 'c', x: 'a' }
  night.matches[2].predictions = { c: 'b', x: 'd' }
  expect(leaderboardOf(night).map(Object.values)).toEqual([
    ['b', 1, 1, 1],
    ['c', 1, 1, 1],
    ['x', 1, 2, 1],
    ['d', 0, 1, 4],
  ])
})
