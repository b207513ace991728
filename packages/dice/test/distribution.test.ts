import { expect, test } from 'vitest'
import { dice, distribution, mean, roll, withFaces } from '../src'

test.each([
  ['1d6!', 4.2],
  ['1d10!', 55 / 9],
  ['d8p', 5],
  ['d20p', 10.65],
  ['1d10!>=9', 6.875],
  ['21+1T6', 24.5],
  ['2d20kl1', 7.175],
])('the exact mean of %s is %d', (text, expected) => {
  expect(mean(distribution(dice(text)).value)).toBeCloseTo(expected, 12)
})

test.each(['4d4kh3', '3d4kl2+1', 'd4-2d4kh1', '2d4-3'])('%s matches a count of every outcome', (text) => {
  const count = dice(text).pools.reduce((sum, pool) => sum + pool.count, 0)
  const counted = new Map()
  for (let outcome = 0; outcome < 4 ** count; outcome += 1) {
    const faces = [...outcome.toString(4).padStart(count, '0')].map((digit) => Number(digit) + 1)
    const { total } = withFaces(faces, (draw) => roll(dice(text), draw)).value
    counted.set(total, (counted.get(total) ?? 0) + 4 ** -count)
  }
  expect(distribution(dice(text)).value).toEqual(counted)
})

test('odds that would take too long are refused', () => {
  expect(distribution(dice('100d1000!')).problem.code).toBe('over-limit')
})
