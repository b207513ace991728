import { listOf, type Piece } from './delta'
import { type History, NO_HISTORY, type PastStep, remember, type StepRecord } from './history'
import { diff, type Patch, patched } from './patch'
import { type Answer, isRoll, type Prompt, type PromptId, type Seal } from './prompt'
import type { FighterId } from './side'
import type { RuleSystem } from './system'

/** A system's state, with the prompts that the engine holds for it. It is plain data throughout. */
export interface Fight extends History {
  /** Counts a table's fights, and keeps their prompt ids apart. */
  readonly number: number
  readonly state: unknown
  /** Oldest first. */
  readonly prompts: readonly Prompt[]
  readonly issued: number
  /** Each fighter's latest revealed choices, for "same again" and "press on". */
  readonly lastChoices: Readonly<Record<FighterId, Answer>>
}

export interface Happened {
  readonly type: 'happened'
  readonly event: unknown
  /** Those who rolled real dice for it, and typed the faces. */
  readonly typed?: readonly FighterId[] | undefined
}

/** All that a step did to the prompts, in place of the events that did it. */
interface Prompted {
  readonly type: 'prompted'
  /** Those that are open after the step, written against those that were open before it. */
  readonly prompts: readonly Piece[]
  readonly issued: number
  /** What became of `lastChoices`. */
  readonly choices?: Patch | undefined
  /** The fighters whose prompts were withdrawn. */
  readonly withdrawn?: readonly Piece[] | undefined
}

export type FightEvent =
  | Happened
  | Prompted
  | { readonly type: 'opened'; readonly prompt: Prompt }
  | { readonly type: 'sealed'; readonly prompt: PromptId; readonly seal: Seal }
  /** Its answer was handed to the system. */
  | { readonly type: 'closed'; readonly prompt: PromptId }
  /** The system no longer asks it, or it is to be asked afresh. */
  | { readonly type: 'withdrawn'; readonly prompt: PromptId; readonly fighter: FighterId }
  | { readonly type: 'undone'; readonly step: number }
  /** The step's events follow. */
  | { readonly type: 'redone'; readonly step: number }

export function newFight(number: number, state: unknown): Fight {
  return { number, state, prompts: [], issued: 0, lastChoices: {}, ...NO_HISTORY }
}

export function applyToFight(system: RuleSystem, fight: Fight, event: FightEvent): Fight {
  switch (event.type) {
    case 'happened':
      return changed(fight, system.apply(fight.state, event.event), fight.prompts)
    case 'opened':
      return changed(fight, fight.state, [...fight.prompts, event.prompt], fight.issued + 1)
    case 'sealed': {
      const seal = (prompt: Prompt) =>
        prompt.id === event.prompt ? Object.assign({}, prompt, { seal: event.seal }) : prompt
      return changed(fight, fight.state, fight.prompts.map(seal))
    }
    case 'closed':
      return withoutPrompt(withChoices(fight, event.prompt), event.prompt)
    case 'withdrawn':
      return withoutPrompt(fight, event.prompt)
    case 'prompted': {
      const lastChoices = patched(fight.lastChoices, event.choices ?? {})
      return { ...fight, prompts: listOf(event.prompts, fight.prompts), issued: event.issued, lastChoices }
    }
    case 'undone': {
      const step = fight.steps.find(({ number }) => number === event.step) as PastStep
      const steps = fight.steps.filter((other) => other !== step)
      const { back, events, choices } = recordOf(step)
      const record = JSON.stringify({ back, events, choices: choicesOf(fight, step.fighters) })
      const undone = [...fight.undone, { ...step, record }]
      const lastChoices = { ...fight.lastChoices, ...choices }
      return { ...fight, state: patched(fight.state as object, back), steps, undone, lastChoices }
    }
    case 'redone': {
      const step = fight.undone.find(({ number }) => number === event.step)
      const undone = fight.undone.filter((other) => other !== step)
      return { ...fight, undone, lastChoices: { ...fight.lastChoices, ...(step && recordOf(step).choices) } }
    }
  }
}

/** Applies all that one command made happen, and remembers it under a number so that it can be undone. */
export function applyStep(system: RuleSystem, start: Fight, events: readonly FightEvent[], number: number): Fight {
  let fight = start
  let before = start
  for (const event of events) {
    fight = applyToFight(system, fight, event)
    if (event.type === 'undone') before = fight
  }
  const back = diff(fight.state as object, before.state as object)
  const fighters = back ? system.involved(before.state, fight.state) : []
  if (!back || fighters.length === 0) return fight

  const happened = events.filter((event) => event.type === 'happened')
  const redone = start.undone.find((step) =>
    events.some((event) => event.type === 'redone' && event.step === step.number),
  )
  const isRedo = !!redone && recordOf(redone).events.length === happened.length
  const record: StepRecord<Happened> = { back, events: happened, choices: choicesOf(before, fighters) }
  const step = { number, fighters, record: JSON.stringify(record) }
  return { ...fight, ...remember(fight, step, isRedo) }
}

export function recordOf({ record }: PastStep): StepRecord<Happened> {
  return JSON.parse(record)
}

function choicesOf({ lastChoices }: Fight, fighters: readonly FighterId[]): Record<FighterId, Answer> {
  return Object.fromEntries(fighters.map((id) => [id, lastChoices[id] ?? {}]))
}

/** A round copies the fight some fifty times, and a spread takes several times as long. */
function changed(fight: Fight, state: unknown, prompts: Fight['prompts'], issued = fight.issued): Fight {
  const { number, lastChoices, steps, undone } = fight
  return { number, state, prompts, issued, lastChoices, steps, undone }
}

function withoutPrompt(fight: Fight, id: PromptId): Fight {
  return changed(
    fight,
    fight.state,
    fight.prompts.filter((prompt) => prompt.id !== id),
  )
}

function withChoices(fight: Fight, id: PromptId): Fight {
  const prompt = fight.prompts.find((open) => open.id === id)
  if (!prompt?.seal || isRoll(prompt)) return fight
  const { lastChoices } = fight
  return {
    ...fight,
    lastChoices: { ...lastChoices, [prompt.fighter]: { ...lastChoices[prompt.fighter], ...prompt.seal.answer } },
  }
}
