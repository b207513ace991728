import type { Draw } from '@holmgang/dice'
import { facesFor } from './faces'
import { type Answer, type Field, fieldKey, type Question } from './prompt'
import type { FighterId } from './side'

/** Answers a question in a person's place, or leaves it to them. */
export type StandIn = (question: Question) => Answer | undefined

/** Standing orders: the option to take for a field, whenever it is asked. */
export type Orders = Readonly<Record<string, string>>

export const nobody: StandIn = () => undefined

export function rollingWith(draw: Draw): StandIn {
  return ({ fields }) => answerAll(fields, (field) => (field.kind === 'roll' ? facesFor(field, draw) : undefined))
}

/** An order that is illegal this time falls back to the field's default. */
export function following(ordersOf: (fighter: FighterId) => Orders | undefined): StandIn {
  return ({ fighter, fields }) =>
    answerAll(fields, (field) => {
      const order = ordersOf(fighter)?.[field.name]
      if (field.kind !== 'choice' || order === undefined) return undefined
      return field.options.includes(order) ? order : field.default
    })
}

export function firstOf(...standIns: readonly StandIn[]): StandIn {
  return (question) => {
    for (const standIn of standIns) {
      const answer = standIn(question)
      if (answer) return answer
    }
    return undefined
  }
}

function answerAll(fields: readonly Field[], valueFor: (field: Field) => Answer[string] | undefined) {
  const answer: Record<string, Answer[string]> = {}
  for (const field of fields) {
    const value = valueFor(field)
    if (value === undefined) return undefined
    answer[fieldKey(field)] = value
  }
  return answer
}
