import { checkAnswer, type RawAnswer } from './answer'
import type { Decision } from './decision'
import { applyToFight, type Fight, type FightEvent } from './fight'
import type { Answer, Prompt, PromptId, Question } from './prompt'
import { ok, type Result, refuse } from './result'
import type { StandIn } from './stand-in'
import type { RuleSystem } from './system'
import { validate } from './validate'

/** One command with all that followed by itself: the events, and the fight that they lead to. */
export interface Step {
  readonly fight: Fight
  readonly events: readonly FightEvent[]
}

/** The rules in force, and who answers when no person needs to. */
export interface Referee {
  readonly system: RuleSystem
  readonly standIn: StandIn
}

/** Whom a stand-in's sealed answer is from. It is no seat, so it is shown to nobody. */
const STAND_IN = 'stand-in'

/** Seals an answer. It can be replaced until the rest of its decision is in. */
export function answerPrompt(
  referee: Referee,
  fight: Fight,
  given: { readonly prompt: PromptId; readonly answer: RawAnswer; readonly by: string },
): Result<Step> {
  const prompt = fight.prompts.find(({ id }) => id === given.prompt)
  if (!prompt) return refuse('stale', 'the fight has moved on since that was asked')
  const answer = checkAnswer(prompt, given.answer)
  if (!answer.ok) return answer
  const seal = { answer: answer.value, by: given.by }
  return ok(settle(referee, fight, [{ type: 'sealed', prompt: prompt.id, seal }]))
}

export function makeRuling(referee: Referee, fight: Fight, raw: unknown): Result<Step> {
  const ruling = validate(referee.system.schemas.ruling, raw, 'ruling')
  if (!ruling.ok) return ruling
  const events = referee.system.rule(fight.state, ruling.value)
  return events.ok ? ok(settle(referee, fight, events.value.map(happened))) : events
}

/** Lets the fight run on from the given events until it needs a person, or is over. */
export function settle({ system, standIn }: Referee, start: Fight, first: readonly FightEvent[] = []): Step {
  let fight = start
  const events: FightEvent[] = []

  function record(event: FightEvent): void {
    events.push(event)
    fight = applyToFight(system, fight, event)
  }

  /** Decides if every answer is in or can be stood in for. Otherwise sees that all its prompts are open. */
  function tryToDecide(decision: Decision<unknown>): boolean {
    const asked = decision.questions.map((question) => {
      const prompt = fight.prompts.find((open) => puts(open, decision, question))
      return { question, prompt, answer: prompt?.seal?.answer ?? standIn(question) }
    })
    const answers = asked.map(({ answer }) => answer)
    if (answers.every((answer): answer is Answer => answer !== undefined)) {
      for (const { prompt } of asked) if (prompt) record({ type: 'closed', prompt: prompt.id })
      for (const event of decision.decide(answers)) record(happened(event))
      return true
    }
    for (const { question, prompt, answer } of asked) {
      const id = prompt?.id ?? `${fight.number}.${fight.issued + 1}`
      if (!prompt) record({ type: 'opened', prompt: { id, decision: decision.key, ...question } })
      if (answer && !prompt?.seal) record({ type: 'sealed', prompt: id, seal: { answer, by: STAND_IN } })
    }
    return false
  }

  first.forEach(record)
  for (;;) {
    const pending = system.pending(fight.state)
    for (const prompt of fight.prompts) {
      if (!isStillAsked(prompt, pending)) record({ type: 'withdrawn', prompt: prompt.id, fighter: prompt.fighter })
    }
    if (!pending.some(tryToDecide)) return { fight, events }
  }
}

function happened(event: unknown): FightEvent {
  return { type: 'happened', event }
}

function puts(prompt: Prompt, decision: Decision<unknown>, question: Question): boolean {
  return prompt.decision === decision.key && prompt.fighter === question.fighter
}

/** After any change an identical prompt keeps its id and its sealed answer. Any other is withdrawn. */
function isStillAsked(prompt: Prompt, pending: readonly Decision<unknown>[]): boolean {
  return pending.some((decision) =>
    decision.questions.some(
      (question) =>
        puts(prompt, decision, question) && JSON.stringify(prompt.fields) === JSON.stringify(question.fields),
    ),
  )
}
