import { isAlike } from '../data/patch'
import type { Decision } from '../prompts/decision'
import { type Answer, fieldKey, isRoll, type Prompt, type Question, STAND_IN } from '../prompts/prompt'
import type { StandIn } from '../prompts/stand-in'
import type { RuleSystem } from '../system'
import { applyToFight, type Fight, type FightEvent } from './fight'

/** One command with all that followed by itself: the events, and the fight that they lead to. */
export interface Step {
  readonly fight: Fight
  readonly events: readonly FightEvent[]
}

/** The rules in force, and who answers when no person needs to. */
export interface Referee {
  readonly system: RuleSystem
  readonly standIn: StandIn
  /** The key of the one decision that may open a round although no person has answered it. */
  readonly beat?: string
}

/** Lets the fight run on from the given events until it needs a person or a beat, or is over. */
export function settle({ system, standIn, beat }: Referee, start: Fight, first: readonly FightEvent[] = []): Step {
  let fight = start
  const open = new Map<string, Prompt>()
  const events: FightEvent[] = []

  function record(event: FightEvent): void {
    events.push(event)
    fight = applyToFight(system, fight, event)
  }

  /** Decides if every answer is in or can be stood in for. Otherwise sees that all its prompts are open. */
  function tryToDecide(decision: Decision<unknown>): boolean {
    const prompts = decision.questions.map((question) =>
      open.size > 0 ? open.get(identityOf(decision.key, question)) : undefined,
    )
    if (decision.early && !prompts.some(Boolean)) return false
    const answers = decision.questions.map(
      (question, at) => prompts[at]?.seal?.answer ?? question.answer ?? standIn(question, fight.state),
    )
    const byPeople = prompts.filter((prompt): prompt is Prompt => !!prompt?.seal && prompt.seal.by !== STAND_IN)
    const waitsForBeat = decision.opens && byPeople.length === 0 && decision.key !== beat

    if (!waitsForBeat && answers.every((answer): answer is Answer => answer !== undefined)) {
      const typed = byPeople.filter(isRoll).map(({ fighter }) => fighter)
      for (const prompt of prompts) if (prompt) record({ type: 'closed', prompt: prompt.id })
      for (const event of decision.decide(answers))
        record({ type: 'happened', event, ...(typed.length > 0 && { typed }) })
      return true
    }
    for (const [at, { fighter, fields }] of decision.questions.entries()) {
      const [prompt, answer] = [prompts[at], answers[at]]
      const id = prompt?.id ?? `${fight.number}.${fight.issued + 1}`
      const opens = decision.opens && { opens: decision.opens }
      if (!prompt) record({ type: 'opened', prompt: { id, decision: decision.key, fighter, fields, ...opens } })
      if (answer && !prompt?.seal) record({ type: 'sealed', prompt: id, seal: { answer, by: STAND_IN } })
    }
    return false
  }

  first.forEach(record)
  for (;;) {
    const pending = system.pending(fight.state)
    // What follows at once may yet change what is asked, so no prompt is withdrawn before it.
    const atOnce = pending.find(({ questions }) => questions.length === 0)
    if (atOnce && tryToDecide(atOnce)) continue

    open.clear()
    const asked = fight.prompts.length > 0 ? questionsOf(pending) : undefined
    for (const prompt of fight.prompts) {
      const identity = identityOf(prompt.decision, prompt)
      // After any change an identical prompt keeps its id and its sealed answer. Any other is withdrawn.
      if (isAlike(prompt.fields, asked?.get(identity)?.fields)) open.set(identity, prompt)
      else record({ type: 'withdrawn', prompt: prompt.id, fighter: prompt.fighter })
    }
    if (!pending.some(tryToDecide)) return { fight, events }
  }
}

/** One fighter may be asked several things in a decision, such as the damage of two hits. */
export function identityOf(
  decision: string,
  { fighter, fields: [first] }: Pick<Question, 'fighter' | 'fields'>,
): string {
  return `${decision} ${fighter} ${first && fieldKey(first)}`
}

export function questionsOf(pending: readonly Decision<unknown>[]): Map<string, Question> {
  const asked = new Map<string, Question>()
  for (const { key, questions } of pending)
    for (const question of questions) asked.set(identityOf(key, question), question)
  return asked
}
