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
  ['4d6dl1', 15_869 / 1296],
  ['4d6k3', 15_869 / 1296],
  ['2d6*2', 14],
  ['(1d8+3)*2', 15],
  ['1d20+-1', 9.5],
  ['1T10 ÖP 9-10', 6.875],
])('the exact mean of %s is %d', (text, expected) => {
  expect(mean(distribution(dice(text)).value)).toBeCloseTo(expected, 12)
})

test.each(['4d4kh3', '3d4kl2+1', 'd4-2d4kh1', '2d4-3', '3d4dh1*2', 'd4-(2d4k1+1)*3'])(
  '%s matches a count of every outcome',
  (text) => {
    const count = dice(text).pools.reduce((sum, pool) => sum + pool.count, 0)
    const counted = new Map()
    for (let outcome = 0; outcome < 4 ** count; outcome += 1) {
      const faces = [...outcome.toString(4).padStart(count, '0')].map((digit) => Number(digit) + 1)
      const { total } = withFaces(faces, (draw) => roll(dice(text), draw)).value
      counted.set(total, (counted.get(total) ?? 0) + 4 ** -count)
    }
    expect(distribution(dice(text)).value).toEqual(counted)
  },
)

test('doubled dice give even totals only, unlike twice as many dice', () => {
  expect(Object.fromEntries(distribution(dice('(1d4+3)*2')).value)).toEqual({ 8: 0.25, 10: 0.25, 12: 0.25, 14: 0.25 })
})

test.each(['100d1000!', 'd1000*1000+d1000+d1000*7'])('the odds of %s would take too long, and are refused', (text) => {
  expect(distribution(dice(text)).problem.code).toBe('over-limit')
})
