import type { Decision } from '../engine/prompts/decision'
import { everyone, foesOf } from '../melee/melee'
import { declareAttempt } from './attempt'
import type { ThreadEvent } from './events'
import { narrate } from './narrate'
import { awaitsDeath, awaitsTelling, postsIn } from './posts'
import { rollAttempt, rollDeath } from './roll'
import type { Thread } from './state'

/** T9: there are no turns. A fighter waits only for their own dice, and never for their own telling. */
export function pending(thread: Thread): Decision<ThreadEvent>[] {
  const posts = postsIn(thread)
  const deadly = posts.filter((post) => awaitsDeath(thread, post))
  return [
    ...deadly.map((post) => rollDeath(thread, post)),
    ...posts.filter((post) => awaitsTelling(thread, post)).map((post) => narrate(thread, post)),
    ...everyone(thread).flatMap((fighter) => {
      if (fighter.attempt) return rollAttempt(thread, fighter, fighter.attempt)
      const isFree = fighter.status === 'standing' && !deadly.some(({ roll }) => roll.fighter === fighter.id)
      const foes = foesOf(thread, fighter.id)
      return isFree && foes.length > 0 ? declareAttempt(thread, fighter, foes) : []
    }),
  ]
}
