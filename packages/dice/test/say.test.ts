import { expect, test } from 'vitest'
import { sayDice } from '../src'

test.each([
  ['d20', 'd20', 'T20'],
  ['2T6-1', '2d6−1', '2T6−1'],
  ['1d10!>=9', '1d10, open on 9+', '1T10, öppet på 9+'],
  ['1T10 (ÖP 9-10) + 2', '1d10+2, open on 9+', '1T10+2, öppet på 9+'],
  ['1d6!', '1d6, open on 6', '1T6, öppet på 6'],
  ['2d6p+d4p', '2d6+1d4, penetrating', '2T6+1T4, genomträngande'],
  ['d20!p', 'd20, penetrating with d20', 'T20, genomträngande med T20'],
  ['4d6kh3', '4d6, keep the 3 highest', '4T6, behåll 3 högsta'],
  ['2d20kl', '2d20, keep the lowest', '2T20, behåll lägsta'],
  ['1d8!-1d4', '1d8 (open on 8)−1d4', '1T8 (öppet på 8)−1T4'],
  ['4d6dl1', '4d6, keep the 3 highest', '4T6, behåll 3 högsta'],
  ['(1d8+3)*2', '1d8×2+6', '1T8×2+6'],
  ['0', '0', '0'],
])('%s is said as "%s", and in Swedish as "%s"', (text, english, swedish) => {
  expect([sayDice(text, 'en'), sayDice(text, 'sv')]).toEqual([english, swedish])
})
