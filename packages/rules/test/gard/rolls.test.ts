import { describe, expect, test } from 'vitest'
import { gradeOf, winnerOf } from '../../src/gard/round/rolls'
import { attempt } from '../scene'
import { arveHits, duel, duelScene } from './duel'

describe('G6 a roll', () => {
  test.each([
    [12, 12, 'success'],
    [13, 12, 'failure'],
    [2, 12, 'success'],
    [1, 12, 'perfect'],
    [1, -3, 'perfect'],
    [19, 25, 'success'],
    [20, 25, 'failure'],
  ])('of %i against %i is a %s', (face, value, grade) => {
    expect(gradeOf([face], value)).toBe(grade)
  })

  test('of 1 is perfect under "confirmed" only if a second roll also succeeds', () => {
    expect(duel({ perfect: 'confirmed' }, arveHits(4, [1, 12])).Erik).toMatchObject({ guard: 30, bodyPoints: 16 })
    expect(duel({ perfect: 'confirmed' }, arveHits(4, [1, 13])).Erik).toMatchObject({ guard: 26, bodyPoints: 20 })
    expect(attempt(duelScene({ perfect: 'confirmed' }, arveHits(4, 1))).refusal).toMatch(/too few faces/)
  })
})

test.each([
  ['a perfect roll beats a success with a larger margin', [1, 3], [2, 18], 'A'],
  ['a success beats a failure', [12, 12], [19, 18], 'A'],
  ['the larger margin wins, not the lower face', [4, 8], [9, 15], 'B'],
  ['the larger margin wins between two perfect rolls', [1, 8], [1, 9], 'B'],
  ['equal margins give no winner', [4, 8], [11, 15], undefined],
  ['two failures give no winner', [13, 12], [20, 3], undefined],
])('G7 %s', (_, a, b, winner) => {
  const rolled = (fighter, [face, value]) => ({ fighter, value, faces: [face], grade: gradeOf([face], value) })
  expect(winnerOf([rolled('A', a), rolled('B', b)])).toBe(winner)
  expect(winnerOf([rolled('B', b), rolled('A', a)])).toBe(winner)
})
