import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../engine/prompts/choosing'
import type { Answer, ChoiceField, Question } from '../engine/prompts/prompt'
import { fighterIn } from '../melee/melee'
import type { Combat, Fighter } from './fight/schemas'
import type { Benefit } from './options'

/** `steady` keeps to its foe and counters. `cunning` gangs up, and takes the benefit that costs that foe most. */
export function pilot(style: string, combat: Combat, { fighter, fields }: Question, draw: Draw): Answer {
  return legalAnswer(fields, (field) => {
    if (style === 'random') return [oneOf(field.options, draw)]
    if (field.name === 'action') return fighterIn(combat, fighter).sheet.attacks.length > 1 ? ['full-attack'] : []
    if (field.name === 'benefit') return [style === 'cunning' && costliest(combat, field), 'counter', 'stagger']
    return field.name === 'target' && style === 'cunning' ? [mostBeset(combat, field)] : []
  })
}

function costliest(combat: Combat, { toward = '' }: ChoiceField): Benefit {
  return fighterIn(combat, toward).sheet.attacks.length > 1 ? 'stagger' : 'counter'
}

function mostBeset({ fighters }: Combat, { options }: ChoiceField): string | undefined {
  const besetting = (foe: string) =>
    Object.values(fighters).filter(({ target, status }: Fighter) => target === foe && status === 'standing').length
  return options.toSorted((one, other) => besetting(other) - besetting(one))[0]
}
