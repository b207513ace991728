import type { Draw } from '@holmgang/dice'
import type { FighterId } from '../side'
import { legalAnswer } from './choosing'
import { facesFor } from './faces'
import { type Answer, fieldKey, isRoll, keyed, type Question } from './prompt'

/** Answers a question in a person's place, or leaves it to them. */
export type StandIn = (question: Question, state: unknown) => Answer | undefined

/** Standing orders: the option to take for a field, whenever it is asked. */
export type Orders = Readonly<Record<string, string>>

export const nobody: StandIn = () => undefined

export function rollingWith(draw: Draw): StandIn {
  return ({ fields: [field] }) => (field?.kind === 'roll' ? keyed(fieldKey(field), facesFor(field, draw)) : undefined)
}

/** An order answers the prompts that begin with its field. One that is illegal this time falls back to the default. */
export function following(ordersOf: (fighter: FighterId) => Orders | undefined): StandIn {
  return (question) => {
    const orders = ordersOf(question.fighter)
    if (isRoll(question) || orders?.[question.fields[0]?.name ?? ''] === undefined) return undefined
    return legalAnswer(question.fields, ({ name }) => [orders[name]])
  }
}

export function only(who: (fighter: FighterId) => boolean, standIn: StandIn): StandIn {
  return (question, state) => (who(question.fighter) ? standIn(question, state) : undefined)
}

export function firstOf(...standIns: readonly StandIn[]): StandIn {
  return (question, state) => {
    for (const standIn of standIns) {
      const answer = standIn(question, state)
      if (answer) return answer
    }
    return undefined
  }
}
