import { describe, expect, test } from 'vitest'
import { describeRoll, dice, drawFrom, parseFaces, roll, secureDraw, withFaces } from '../src'

const rollOf = (text, faces) => withFaces(faces, (draw) => roll(dice(text), draw))

describe('totals', () => {
  test.each([
    ['2d6+1', [3, 4], 8],
    ['d8-d4', [2, 4], -2],
    ['d8p', [8, 8, 8, 6], 27],
    ['d6p', [6, 1], 6],
    ['d20p', [20, 6, 3], 27],
    ['d20p−4', [19], 15],
    ['d100p', [100, 20, 20, 7], 144],
    ['d20!p', [20, 20, 7], 45],
    ['1d10!', [9], 9],
    ['1d10!>=9', [9, 10, 3], 22],
    ['d6p + d8p', [6, 2, 8, 3], 17],
    ['4d6kh3', [1, 5, 3, 6], 14],
    ['2d20kl1', [17, 4], 4],
    ['10-2d6kh1', [2, 5], 5],
    ['2d6!kh1', [5, 6, 1], 7],
    ['4d6dl1', [1, 5, 3, 6], 14],
    ['2d6*2', [3, 4], 14],
    ['(1d8!+3)*2', [8, 2], 26],
    ['30-2d6kh1*3', [2, 5], 15],
  ])('%s showing %j is %i, and keeps every raw face', (text, faces, total) => {
    expect(rollOf(text, faces).value).toMatchObject({ total, faces })
  })

  test('a die stops after 100 extra rolls', () => {
    expect(roll(dice('d6!'), () => 6).faces).toHaveLength(101)
  })

  test('the sum shows chains, dropped dice and the bonus', () => {
    expect(describeRoll(rollOf('2d6!kh1-d4-2', [6, 2, 3, 1]).value)).toBe('[6 → 2] + (3) − [1] − 2')
  })

  test('the sum shows what is multiplied', () => {
    expect(describeRoll(rollOf('(2d8k1+3)*2', [5, 2]).value)).toBe('[5]×2 + (2) + 6')
  })
})

describe('typed faces', () => {
  test.each([
    ['d6', [7], 'bad-face'],
    ['d6', [0], 'bad-face'],
    ['d6', [1.5], 'bad-face'],
    ['d20p', [20, 7], 'bad-face'],
    ['d8p', [8], 'too-few-faces'],
    ['2d6', [1], 'too-few-faces'],
    ['d8p', [7, 3], 'too-many-faces'],
  ])('%s cannot have shown %j', (text, faces, code) => {
    expect(rollOf(text, faces).problem.code).toBe(code)
  })

  test('a typed 00 is 100', () => {
    expect(parseFaces('00, 07 8').value).toEqual([100, 7, 8])
  })

  test('a word is not a face', () => {
    expect(parseFaces('3,x').problem.message).toBe('"x" is not a face')
  })
})

describe('chance', () => {
  test('words that would favour low faces are drawn again', () => {
    // 2^32 leaves 4 over when divided by 6, so the top four words are the unfair ones.
    const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]
    expect(drawFrom(() => words.shift())(6)).toBe(6)
    expect(words).toEqual([])
  })

  test('the secure dice show every face and no other', () => {
    const seen = new Set(Array.from({ length: 5000 }, () => secureDraw(20)))
    expect([...seen].sort((a, b) => a - b)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1))
  })
})
