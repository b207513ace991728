import { drawFrom } from '@holmgang/dice'
import { legalAnswer, rollingWith } from '../src'

/** Dice that repeat from a seed (mulberry32). */
export function seededDraw(seed) {
  let state = seed
  return drawFrom(() => {
    state = (state + 0x6d2b79f5) | 0
    let word = Math.imul(state ^ (state >>> 15), state | 1)
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61)
    return (word ^ (word >>> 14)) >>> 0
  })
}

export const pick = (draw, items) => items[draw(items.length) - 1]

/** Any legal answer to a prompt, be it of choices or of faces. */
export const anyAnswer = (draw, prompt) =>
  rollingWith(draw)(prompt) ?? legalAnswer(prompt.fields, ({ options }) => [pick(draw, options)])
