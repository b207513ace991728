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

/** Dice that repeat from a seed (mulberry32), for simulations. They can be foreseen, so no table rolls them. */
export function seededDraw(seed: number): Draw {
  let state = seed
  return drawFrom(() => {
    state = (state + 0x6d2b79f5) | 0
    let word = Math.imul(state ^ (state >>> 15), state | 1)
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61)
    return (word ^ (word >>> 14)) >>> 0
  })
}

export function oneOf<T>(items: readonly T[], draw: Draw): T {
  return items[draw(items.length) - 1] as T
}

export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(left.length > 1 ? draw(left.length) - 1 : 0, 1))
}
