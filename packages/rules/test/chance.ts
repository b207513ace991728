import { oneOf } from '@holmgang/dice'
import { fieldKey, legalAnswer, rollingWith } from '../src'

export { seededDraw } from '@holmgang/dice'

export const pick = (draw, items) => oneOf(items, draw)

export const some = (draw, items, oneIn) => items.filter(() => draw(oneIn) === 1)

const ANY_VALUE = {
  several: (draw, { options, least }) => [...new Set([...options.slice(0, least), ...some(draw, options, 3)])],
  numbers: (draw) => some(draw, [-3, 1, 2], 4),
  text: (draw) => pick(draw, ['', 'A feint, and then a thrust.\nIt is over quickly.']),
}

/** Any legal answer to a prompt. */
export function anyAnswer(draw, prompt) {
  const free = prompt.fields.filter(({ kind }) => kind in ANY_VALUE)
  return (
    rollingWith(draw)(prompt) ?? {
      ...legalAnswer(prompt.fields, ({ options }) => [pick(draw, options)]),
      ...Object.fromEntries(free.map((field) => [fieldKey(field), ANY_VALUE[field.kind](draw, field)])),
    }
  )
}
