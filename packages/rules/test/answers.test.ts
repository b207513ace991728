import { expect, test } from 'vitest'
import { fieldKey, legalAnswer } from '../src'
import { checkAnswer } from '../src/engine/prompts/answer'

const fields = [
  { kind: 'several', name: 'foes', options: ['f1', 'f2'], least: 1 },
  { kind: 'numbers', name: 'extras', range: [-5, 5], longest: 2 },
  { kind: 'text', name: 'words', longest: 10 },
]
const check = (given) => checkAnswer({ fields }, { foes: 'f1', ...given })

test('lists and text that are left out are empty, and a lone value is a list of one', () => {
  expect(check({}).value).toEqual({ foes: ['f1'], extras: [], words: '' })
  expect(legalAnswer(fields, () => [])).toEqual(check({}).value)
})

test('an option counts once, and text keeps its lines', () => {
  const given = { foes: ['f2', 'f1', 'f2'], extras: [-5, 5], words: ' Å\r\n<b> ' }
  expect(check(given).value).toEqual({ foes: ['f2', 'f1'], extras: [-5, 5], words: 'Å\n<b>' })
})

test.each([
  { foes: [] },
  { foes: ['f3'] },
  { extras: [6] },
  { extras: [1.5] },
  { extras: ['1'] },
  { extras: [1, 1, 1] },
  { words: 'eleven long' },
  { words: 7 },
  { words: 'a\u001Bb' },
  { words: '\uD800' },
])('%j is refused', (given) => {
  expect(check(given).refusal).toMatchObject({
    code: 'illegal-answer',
    message: expect.stringContaining(Object.keys(given)[0]),
  })
})

test("a field's key is its name and its opponent, however many others have been asked for", () => {
  const crowd = Array.from({ length: 2500 }, (_, at) => `f${at}`)
  for (const toward of [...crowd, ...crowd]) {
    expect(fieldKey({ name: 'card', toward })).toBe(`card@${toward}`)
    expect(fieldKey({ name: toward, toward: 'f1' })).toBe(`${toward}@f1`)
  }
  expect(fieldKey({ name: 'card' })).toBe('card')
})
