import type { Draw } from './roll'

// Node and browsers both have this, and browsers have it on plain HTTP too.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array }

const WORD_RANGE = 2 ** 32

/** Makes dice from random 32-bit words. */
export function drawFrom(nextWord: () => number): Draw {
  return (sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const fair = WORD_RANGE - (WORD_RANGE % sides)
    for (;;) {
      const word = nextWord()
      if (word < fair) return (word % sides) + 1
    }
  }
}

const words = new Uint32Array(256)
let left = 0

/** Dice from the operating system's generator, which is asked for many words at a time. */
export const secureDraw: Draw = drawFrom(() => {
  if (left === 0) left = crypto.getRandomValues(words).length
  left -= 1
  return words[left] as number
})
