import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dice, notation, parseDice, roll, secureDraw } from '../src'

describe('one roll has several spellings', () => {
  test.each([
    ['2d6', ['2D6', '2T6', '2t6', ' 2 d 6 ', '+2d6']],
    ['1d20', ['d20', 'T20']],
    ['1d100', ['d%', '1T100', 'd00']],
    ['1d6+21', ['21+1T6', '20 + 1T6 + 1', '21\u00a0+\u00a01d6']],
    ['d20p-4', ['d20p−4', 'd20p – 4', '-4 + D20P']],
    ['1d10!', ['1d10!>=10', '1t10 (ÖP 10)']],
    ['1d10!>=9', ['1T10 (ÖP 9-10)', '1T10(öp 9–10)', '1T10 (O\u0308P 9-10)', '1d10! ≥ 9']],
    ['1d10!>=9+2', ['1T10 ÖP 9-10 + 2', '1t10öp9+2']],
    ['d100p', ['d%p']],
    ['4d6kh3', ['4d6k3', '4d6dl1', '4D6DL']],
    ['4d6kl1', ['4d6dh3']],
    ['1d20-1', ['1d20+-1', '1d20 + −1', '1d20+(-1)', '(1d20)-1']],
    ['2d6*2', ['2*2d6', '2T6 × 2', '(2d6)*(1+1)']],
    ['1d8*2+6', ['(1d8+3)*2', '2*(3+1d8)', '1d8*2+3*2']],
    ['10-1d4*6+1d6*2', ['4-(1d4*3-1d6-3)*2']],
    ['2d6', ['2d6*1']],
    ['2d20kl1', ['2d20kl', '2D20KL1']],
  ])('%s', (plain, spellings) => {
    for (const spelling of spellings) expect(dice(spelling), spelling).toEqual(dice(plain))
  })
})

describe('the whole text parses or nothing does, and the error says where it stopped', () => {
  test.each([
    ['', 'unreadable', 1],
    ['2d6+', 'unreadable', 5],
    ['2d', 'unreadable', 3],
    ['2d6 3', 'unreadable', 5],
    ['2d6 fire', 'unreadable', 5],
    ['1.5d6', 'unreadable', 2],
    ['2d6++1', 'unreadable', 5],
    ['1T10 (ÖP 9-10', 'unreadable', 14],
    ['1d0', 'impossible', 3],
    ['0d6', 'impossible', 1],
    ['d1!', 'impossible', 3],
    ['d1p', 'impossible', 3],
    ['d6!>=1', 'impossible', 3],
    ['d6!>=7', 'impossible', 3],
    ['1T10 (ÖP 7-8)', 'impossible', 12],
    ['2d6kh3', 'impossible', 4],
    ['2d6kh0', 'impossible', 4],
    ['2d6dl2', 'impossible', 4],
    ['2d6dl0', 'impossible', 4],
    ['4d6d1', 'unreadable', 4],
    ['2d6--1', 'unreadable', 5],
    ['2d6x2', 'unreadable', 4],
    ['2d6*', 'unreadable', 5],
    ['2d6*0', 'impossible', 5],
    ['2d6*1.5', 'unreadable', 6],
    ['d6*d6', 'impossible', 4],
    ['(1d8+3', 'unreadable', 7],
    ['1d8+3)', 'unreadable', 6],
    ['2(1d8)', 'unreadable', 2],
    ['1T10 ÖP 10-1', 'impossible', 12],
  ])('"%s" is %s at %i', (text, code, at) => {
    const { problem } = parseDice(text)
    expect(problem).toMatchObject({ code, at })
    expect(problem.message).toContain(`character ${at}`)
  })
})

describe('limits', () => {
  test.each([
    ['100d6', '101d6', '100 dice'],
    ['50d6+50d8', '50d6+51d8', '100 dice'],
    ['50d6+(25d8+25d4)*2', '50d6+(25d8+26d4)*2', '100 dice'],
    ['(d6*10)*100', '(d6*10)*101', 'multiplier is 1000'],
    ['(d6-1000)*1000', '(d6-1001)*1000', '1000000'],
    ['d1000', 'd1001', '1000 sides'],
    ['d6'.padEnd(200), 'd6'.padEnd(201), '200 characters'],
    ['1000000', '1000001', '1000000'],
  ])('case %#: the last legal roll passes, and the next is refused by name', (legal, over, limit) => {
    expect(parseDice(legal).ok).toBe(true)
    expect(parseDice(over).problem).toMatchObject({
      code: 'over-limit',
      message: expect.stringContaining(limit),
    })
  })
})

test('any text is either refused or rolls to a whole number, and is written as it was read', () => {
  const token = fc.constantFrom(...'d T % ! p >= kh kl k dl * + - − ( ) ÖP 0 1 2 6 20 00 999 x'.split(' '), ' ')
  const nearlyDice = fc.array(token, { maxLength: 8 }).map((tokens) => tokens.join(''))
  fc.assert(
    fc.property(fc.oneof(nearlyDice, fc.string({ unit: 'binary' })), (text) => {
      const parsed = parseDice(text)
      if (!parsed.ok) return void expect(parsed.problem.at).toBeGreaterThan(0)
      expect(Number.isSafeInteger(roll(parsed.value, secureDraw).total)).toBe(true)
      expect(dice(notation(parsed.value))).toEqual(parsed.value)
    }),
    { seed: 1, numRuns: 3000 },
  )
})
