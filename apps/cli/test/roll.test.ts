import { expect, test } from 'vitest'
import { expectFailure, holmgang } from './command'

test('a roll shows its faces and their total', async () => {
  const { status, stdout, stderr } = await holmgang('roll', '2d6+1')
  const [first, second, total] = stdout
    .match(/^\[([1-6])\] \+ \[([1-6])\] \+ 1 = (\d+)\n$/)
    .slice(1)
    .map(Number)
  expect([status, stderr, total]).toEqual([0, '', first + second + 1])
})

test('--faces totals the given faces, and --json has the total', async () => {
  const { stdout } = await holmgang('roll', 'd8!', '--faces', '8,8,6', '--json')
  expect(JSON.parse(stdout)).toMatchObject({ expression: 'd8!', faces: [8, 8, 6], total: 22 })
})

test.each([
  [['1T10', '(ÖP', '9-10)', '--faces', '9 2'], '[9 → 2] = 11\n'],
  [['-1+d6', '--faces', '4'], '[4] − 1 = 3\n'],
])('an expression may be several words, or start with a minus: %j', async (args, stdout) => {
  expect(await holmgang('roll', ...args)).toEqual({ status: 0, stdout, stderr: '' })
})

test.each([
  [['/r', '1d20+5'], '[7] + 5 = 12\n'],
  [['1d20+5', 'attack'], 'attack: [7] + 5 = 12\n'],
  [['(1d8+3)*2[slashing]'], 'slashing: [7]×2 + 6 = 20\n'],
])('a roll may be typed as in a chat: %j', async (args, stdout) => {
  expect(await holmgang('roll', ...args, '--faces', '7')).toEqual({ status: 0, stdout, stderr: '' })
})

test('--json has the label', async () => {
  const { stdout } = await holmgang('roll', '1d8+3[slashing]', '--json')
  expect(JSON.parse(stdout)).toMatchObject({ expression: '1d8+3[slashing]', label: 'slashing', bonus: 3 })
})

test.each([
  [['1d20', 'attack', '+5'], /put # before it/],
  [['d6', 'attack', '--jsno'], /unknown option --jsno/],
  [[], /missing required argument/],
  [['2d', '--json'], /cannot roll "2d": expected the number of sides/],
  [['d6', '--faces', '7'], /a d6 cannot show 7/],
  [['2d6', '--faces', '3'], /too few faces/],
])('roll %j is an error', async (args, reason) => {
  expectFailure(await holmgang('roll', ...args), reason)
})
