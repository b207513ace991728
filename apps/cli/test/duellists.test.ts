import { DUELLISTS } from '@holmgang/rules/gard'
import { expect, test } from 'vitest'
import { holmgang } from './command'

test('the roster of duellists holds the sheets that a challenge offers', async () => {
  const { status, stdout, stderr } = await holmgang('roster', 'examples/duellists.json', '--json')
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(JSON.parse(stdout)).toEqual(Object.values(DUELLISTS))
})
