import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../engine/prompts/choosing'
import type { Answer, Question } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import { fighterIn, foesOf, isStanding, targetOf } from '../melee/melee'
import { latestOf } from './fight/posts'
import type { Fighter, Thread } from './fight/schemas'

const MOST_AT_ONCE = 3

/** `steady` keeps to one foe, and `bold` takes on up to three. None writes words or lasting harm. */
export function pilot(style: string, thread: Thread, { fighter, fields }: Question, draw: Draw): Answer | undefined {
  const answer = legalAnswer(fields, ({ name, options }) =>
    name === 'outcome' ? [style === 'random' ? oneOf(options, draw) : options[0]] : [],
  )
  const felled = fields.find((field) => field.name === 'felled')
  if (felled?.kind === 'several') return { ...answer, felled: felled.options }
  if (!('opponents' in answer)) return answer

  const self = fighterIn(thread, fighter)
  if (!isDue(thread, self)) return undefined
  const foes = foesOf(thread, fighter)
  const first = style === 'random' ? oneOf(foes, draw) : (targetOf(thread, self) as FighterId)
  const opponents = style === 'bold' ? [...new Set([first, ...foes])].slice(0, MOST_AT_ONCE) : [first]
  // T4: they are already fighting someone.
  const isEngaged = (foe: FighterId) => {
    const { target } = fighterIn(thread, foe)
    return target !== fighter && isStanding(thread, target)
  }
  return { ...answer, opponents, circumstances: opponents.every(isEngaged) ? ['engaged'] : [] }
}

/**
 * A person may think for a day, and must not come back to a fight that ran on without them. So an enemy only answers
 * a post that has been told, and a hero opens a round only when everyone has had the last one.
 */
function isDue(thread: Thread, self: Fighter): boolean {
  const finished = (one: Fighter) => one.round - (one.attempt || latestOf(thread, one)?.isTold === false ? 1 : 0)
  const others = Object.values(thread.fighters).filter(({ id, status }) => id !== self.id && status === 'standing')
  return self.sheet.side === 'heroes'
    ? others.every((one) => self.round <= finished(one))
    : others.some((one) => one.sheet.side === 'heroes' && self.round < finished(one))
}
