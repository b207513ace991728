import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dice, parseDice, parseLabelled } from '../src'

test.each([
  ['/r 1d20+5', '1d20+5', undefined],
  ['/roll d20 p', 'd20 p', undefined],
  ['1T10 ÖP 9-10', '1T10 ÖP 9-10', undefined],
  ['1d20+5 attack', '1d20+5', 'attack'],
  ['1d8+3[slashing]', '1d8+3', 'slashing'],
  ['1d8[slashing]+1d6 [fire] on orc 2', '1d8 +1d6', 'slashing, fire, on orc 2'],
  ['1d8 piercing', '1d8', 'piercing'],
  ['2d20 kick', '2d20', 'kick'],
  ['1d20 + 5 to hit, two-handed', '1d20 + 5', 'to hit, two-handed'],
  ['/r 1T10 ÖP 9-10 öppna dörren', '1T10 ÖP 9-10', 'öppna dörren'],
  ['1T20 i mörkret', '1T20', 'i mörkret'],
  ['1d20 # +1 sword [d6] #2', '1d20', '+1 sword [d6] #2'],
  ['d6 say <b>{{name}}</b>', 'd6', 'say <b>{{name}}</b>'],
  ['d6 # one\n\u202etwo\0', 'd6', 'one two'],
])('%j is %s, labelled %s', (text, expression, label) => {
  expect(parseLabelled(text).value).toEqual({ dice: dice(expression), expression, label })
})

test.each([
  ['1d20 5', 'unreadable', 6],
  ['1d20 +', 'unreadable', 7],
  ['1d20 + str', 'unreadable', 8],
  ['1d2O', 'unreadable', 4],
  ['1d20+5attack', 'unreadable', 7],
  ['2d6 1d4', 'unreadable', 5],
  ['1d20 /2', 'unreadable', 6],
  ['1d8[+3]', 'unreadable', 4],
  ['1d8[fire +3]', 'unreadable', 4],
  ['1d8+3[slashing', 'unreadable', 6],
  ['/r 2d', 'unreadable', 6],
  ['/gmroll d20', 'unreadable', 1],
  ['attack', 'unreadable', 1],
  ['2d6 kh3 attack', 'impossible', 5],
  ['1T10 ÖP 9-1 anfall', 'impossible', 11],
  ['2d6 d4', 'bad-label', 5],
  ['2d6 x2', 'bad-label', 5],
  ['2d1 o', 'bad-label', 5],
  ['4d6 hk3', 'bad-label', 5],
  ['1d20 adv', 'bad-label', 6],
  ['1d20 plus 5', 'bad-label', 6],
  ['1d20 attack +5', 'bad-label', 6],
  ['1d20 attack-1', 'bad-label', 6],
  ['1d8 slashing and 1d6 fire', 'bad-label', 5],
  ['1T10 OP 9', 'bad-label', 6],
  ['1T10+2 ÖP 9', 'bad-label', 8],
  [`d6 ${'a'.repeat(198)}`, 'over-limit', 201],
])('a slip is no label: %s is %s at %i', (text, code, at) => {
  expect(parseLabelled(text).problem).toMatchObject({ code, at })
})

test('plain dice never gain a label, and what is kept of any text reads as the same dice', () => {
  const token = fc.constantFrom(...'d6 2T10 p k dl ÖP 9 + - * ( ) [ ] # /r hit'.split(' '), ' ', ' ', '\n')
  const seen = { plain: 0, labelled: 0 }
  fc.assert(
    fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
      const text = tokens.join('')
      const { value } = parseLabelled(text)
      if (parseDice(text).ok) expect(value).toEqual({ dice: dice(text), expression: expect.any(String) })
      if (value) expect(dice(value.expression)).toEqual(value.dice)
      if (value) seen[value.label ? 'labelled' : 'plain'] += 1
    }),
    { seed: 1, numRuns: 5000 },
  )
  expect(Math.min(seen.plain, seen.labelled)).toBeGreaterThan(10)
})
