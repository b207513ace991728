import { ok, type Result, refuse } from '../data/result'
import { validate } from '../data/validate'
import { checkAnswer, type RawAnswer } from '../prompts/answer'
import { isRoll, type Prompt, type PromptId, STAND_IN } from '../prompts/prompt'
import type { FighterId } from '../side'
import type { Entrant } from '../system'
import { type Fight, type FightEvent, recordOf } from './fight'
import { standingOn } from './history'
import { type Referee, type Step, settle } from './settle'

const STALE = refuse('stale', 'the fight has moved on since that was asked')

/** Seals an answer. It can be replaced until the rest of its decision is in, but faces that were rolled stand. */
export function answerPrompt(
  referee: Referee,
  fight: Fight,
  given: { readonly prompt: PromptId; readonly answer: RawAnswer; readonly by: string },
): Result<Step> {
  const prompt = fight.prompts.find(({ id }) => id === given.prompt)
  if (!prompt || (isRoll(prompt) && prompt.seal?.by === STAND_IN)) return STALE
  const answer = checkAnswer(prompt, given.answer)
  if (!answer.ok) return answer
  const seal = { answer: answer.value, by: given.by }
  return ok(settle(referee, fight, [{ type: 'sealed', prompt: prompt.id, seal }]))
}

export function makeRuling(referee: Referee, fight: Fight, raw: unknown): Result<Step> {
  const ruling = validate(referee.system.schemas.ruling, raw, 'ruling')
  return ruling.ok ? after(referee, fight, referee.system.rule(fight.state, ruling.value)) : ruling
}

export function bringIn(referee: Referee, fight: Fight, entrant: Entrant): Result<Step> {
  return after(referee, fight, referee.system.enter(fight.state, entrant))
}

/** Cancels steps. Those that stand on one must be cancelled with it, so all of them must be named. `records` has those that the fight lacks. */
export function undo(
  referee: Referee,
  fight: Fight,
  numbers: readonly number[],
  records?: ReadonlyMap<number, string>,
): Result<Step> {
  const named = fight.steps.filter(({ number }) => numbers.includes(number))
  if (named.length === 0 || named.length < new Set(numbers).size) return STALE
  const cancelled = new Set(named.flatMap((step) => standingOn(fight.steps, step)))
  const steps = fight.steps.filter((step) => cancelled.has(step))
  const unnamed = steps.filter(({ number }) => !numbers.includes(number)).map(({ number }) => number)
  if (unnamed.length > 0)
    return refuse('entangled', `step ${unnamed.join(', ')} came later and involved the same fighters`)

  if (steps.some(({ number, record }) => !record && !records?.has(number))) return STALE
  const undone = steps
    .toReversed()
    .map(({ number }): FightEvent => ({ type: 'undone', step: number, record: records?.get(number) }))
  const fighters = steps.flatMap((step) => step.fighters)
  return ok(settle(referee, fight, [...askAfresh(fight, fighters), ...undone]))
}

/** The same events happen again, so the faces are the same. */
export function redo(referee: Referee, fight: Fight, number: number): Result<Step> {
  const step = fight.undone.find((undone) => undone.number === number)
  if (!step) return STALE
  const [, above] = standingOn(fight.undone, step)
  if (above) return refuse('entangled', `step ${above.number} must be redone first`)
  return ok(
    settle(referee, fight, [
      ...askAfresh(fight, step.fighters),
      { type: 'redone', step: number },
      ...recordOf(step).events,
    ]),
  )
}

/** Withdraws prompts, seals and all. Whatever is still asked then opens under a new id. */
export function askAfresh(fight: Fight, fighters: readonly FighterId[], which = (_: Prompt) => true): FightEvent[] {
  return fight.prompts
    .filter((prompt) => fighters.includes(prompt.fighter) && which(prompt))
    .map(({ id, fighter }) => ({ type: 'withdrawn', prompt: id, fighter }))
}

function after(referee: Referee, fight: Fight, events: Result<readonly unknown[]>): Result<Step> {
  if (!events.ok) return events
  const happened = events.value.map((event): FightEvent => ({ type: 'happened', event }))
  return ok(settle(referee, fight, happened))
}
