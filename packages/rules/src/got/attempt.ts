import type { Decision } from '../engine/prompts/decision'
import type { Answer, Field } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import { standing } from '../melee/melee'
import { MODIFIER_RANGE } from '../melee/modifiers'
import { CIRCUMSTANCES, SKILLS, type Skill } from './choices'
import type { ThreadEvent } from './events'
import { LONGEST_REASONS, MOST_EXTRAS } from './ranges'
import type { Attempt, Fighter, Thread } from './state'
import { skillOf, ticked } from './terms'

/** T2, T4: whom a fighter takes on, and with what modifiers. Anyone may roll at any time (T9). */
export function declareAttempt(thread: Thread, roller: Fighter, foes: readonly FighterId[]): Decision<ThreadEvent> {
  const { id: fighter } = roller
  const fields: Field[] = [
    { kind: 'several', name: 'opponents', options: foes, least: 1, ofFighters: true },
    { kind: 'several', name: 'circumstances', options: CIRCUMSTANCES, least: 0 },
    { kind: 'choice', name: 'skill', options: SKILLS, default: skillOf(roller) },
    { kind: 'numbers', name: 'modifiers', range: MODIFIER_RANGE, longest: MOST_EXTRAS },
    { kind: 'text', name: 'reasons', longest: LONGEST_REASONS },
  ]
  return {
    key: `attempt ${fighter} ${roller.round}`,
    opens: true,
    questions: [{ fighter, fields }],
    decide([answer = {}]) {
      const round = Math.max(roller.round + 1, ...standing(thread).map((one) => one.round))
      return [{ type: 'engaged', fighter, round, attempt: attemptIn(answer) }]
    },
  }
}

/** The lines of `reasons` say what the modifiers are for, in the same order. */
function attemptIn(answer: Answer): Attempt {
  const labels = String(answer.reasons).split('\n')
  return {
    opponents: answer.opponents as string[],
    circumstances: ticked(answer.circumstances as string[]),
    skill: answer.skill as Skill,
    extras: (answer.modifiers as number[]).map((value, at) => ({ value, label: labels[at]?.trim() || undefined })),
  }
}
