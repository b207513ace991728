import { type Checked, checked, Stop } from './problem'
import type { Draw } from './roll'

/** Reads faces as people type them: `8,8,6` or `8 8 6`. Percentile dice show 100 as `00`. */
export function parseFaces(text: string): Checked<number[]> {
  return checked(() =>
    text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((word) => {
        if (!/^\d+$/.test(word)) throw new Stop({ code: 'bad-face', message: `"${word}" is not a face` })
        return word === '00' ? 100 : Number(word)
      }),
  )
}

/** Makes a roll from faces that were rolled elsewhere. It must use them all, and each must fit its die. */
export function withFaces<T>(faces: readonly number[], rolling: (draw: Draw) => T): Checked<T> {
  let used = 0
  const draw: Draw = (sides) => {
    const face = faces[used]
    used += 1
    if (face === undefined) {
      throw new Stop({ code: 'too-few-faces', message: `too few faces: a d${sides} is still to be rolled` })
    }
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new Stop({ code: 'bad-face', message: `a d${sides} cannot show ${face}` })
    }
    return face
  }
  return checked(() => {
    const result = rolling(draw)
    if (used < faces.length) {
      throw new Stop({
        code: 'too-many-faces',
        message: `too many faces: the roll ends after ${used} of the ${faces.length}`,
      })
    }
    return result
  })
}
