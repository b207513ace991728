import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CODE_LENGTH, CODE_LETTERS, tidyCode } from '../src'

test('P19 a code is five consonants', () => {
  expect(CODE_LENGTH).toBe(5)
  expect(CODE_LETTERS).toMatch(/^[B-DF-HJ-NP-TV-XZ]{20}$/)
})

test.each(['BCDFG', 'bcdfg', ' Bcdfg ', 'b c d f g', 'BC-DFG', 'Bcdfg. ', 'BCD\u00a0FG\n'])(
  'P19 %j is the code BCDFG',
  (typed) => expect(tidyCode(typed)).toBe('BCDFG'),
)

test('a wrong letter is not tidied away', () => {
  expect(tidyCode('bcdafg1')).toBe('BCDAFG1')
})

test('tidying a tidy code changes nothing', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (typed) => {
      expect(tidyCode(tidyCode(typed))).toBe(tidyCode(typed))
    }),
  )
})
