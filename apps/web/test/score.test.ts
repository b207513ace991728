import { expect, test } from 'vitest'
import { courseOf, pathOf } from '../src/pages/replay/course'
import { luckOf, scoresOf } from '../src/pages/replay/score'

test.each([
  [[], 20, 'none', 'none'],
  [[10, 11], 20, 'even', 'even'],
  [[6], 20, 'even', 'even'],
  [[6, 6, 6], 20, 'lucky', 'unlucky'],
  [[6, 6, 6, 6, 6, 6, 6], 20, 'blessed', 'cursed'],
  [[20, 20], 20, 'cursed', 'blessed'],
  [[20, 20], 100, 'lucky', 'unlucky'],
])('the faces %j of a d%i are %s where low is good, and %s where high is', (faces, sides, under, over) => {
  expect([luckOf(faces, sides, 'under'), luckOf(faces, sides, 'over')]).toEqual([under, over])
})

test('a hit counts for the one who dealt it and the one who took it', () => {
  const deeds = [
    { by: 'f1', hit: 'f2', damage: 4 },
    { by: 'f1', hit: 'f2', damage: 3 },
    { by: 'f2', played: 'Hold' },
    { by: 'f2', played: 'Hold' },
    { by: 'f2', face: 17 },
  ]
  expect([...scoresOf(['f1', 'f2'], deeds).values()]).toEqual([
    { hits: 2, taken: 0, damage: 7, played: new Map(), faces: [] },
    { hits: 0, taken: 2, played: new Map([['Hold', 2]]), faces: [17] },
  ])
})

test('a line begins when its fighter arrives, steps where the bar changes, and stops at empty', () => {
  const bars = [undefined, 10, 10, 5, -3].map((now) => now && { now, full: 10 })
  expect(pathOf(courseOf(bars), 4)).toBe('M25.00 0.0H75.00V50.0H100.00V100.0H100')
})
