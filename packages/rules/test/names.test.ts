import { expect, test } from 'vitest'
import { nameSchema, validate } from '../src'

test('P15 a name of many megabytes is refused for its length', () => {
  expect(validate(nameSchema, '😀'.repeat(8_000_000)).refusal.message).toBe('a name has at most 80 characters')
})
