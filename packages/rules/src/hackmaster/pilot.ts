import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../engine/prompts/choosing'
import type { Answer, Question } from '../engine/prompts/prompt'
import type { Combat } from './fight/schemas'

/** No autopilot stops the clock, but it answers when the GM does. `steady` keeps its foe and its weapon, and fights. */
export function pilot(style: string, _: Combat, { fields }: Question, draw: Draw): Answer {
  return legalAnswer(fields, ({ name, options }) => {
    if (style === 'random') return [oneOf(options, draw)]
    return name === 'action' ? ['back-in'] : []
  })
}
