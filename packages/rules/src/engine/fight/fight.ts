import { deltaOf, listOf, type Piece, patchOf, piecesOf } from '../data/delta'
import { diff, isAlike, type Patch, patched } from '../data/patch'
import { type Answer, isRoll, type Prompt, type PromptId, type Seal } from '../prompts/prompt'
import type { FighterId } from '../side'
import type { RuleSystem } from '../system'
import { type History, NO_HISTORY, type PastStep, remember, type StepRecord } from './history'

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
  /** With the step's record, if the fight does not hold it. */
  | { readonly type: 'undone'; readonly step: number; readonly record?: string | undefined }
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
      const { back: written, isDelta, events, choices } = recordOf({ record: event.record ?? step.record })
      const back = isDelta ? patchOf(written, fight.state as object) : written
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

/** What a step leaves behind so that it can be undone. */
export interface Trace extends Pick<StepRecord<Happened>, 'back' | 'isDelta' | 'choices'> {
  readonly fighters: readonly Piece[]
  readonly isRedo?: true | undefined
}

export function applyAllToFight(system: RuleSystem, start: Fight, events: readonly FightEvent[]): Fight {
  return events.reduce((fight, event) => applyToFight(system, fight, event), start)
}

/** Nothing, if the events that led from `start` to `end` left nothing to undo. */
export function traceOf(
  system: RuleSystem,
  start: Fight,
  events: readonly FightEvent[],
  end: Fight,
): Trace | undefined {
  const before = applyAllToFight(
    system,
    start,
    events.slice(0, events.findLastIndex(({ type }) => type === 'undone') + 1),
  )
  const back = diff(end.state as object, before.state as object)
  const fighters = back ? system.involved(before.state, end.state) : []
  if (!back || fighters.length === 0) return undefined

  const redone = start.undone.find((step) =>
    events.some((event) => event.type === 'redone' && event.step === step.number),
  )
  const isRedo = redone && recordOf(redone).events.length === events.filter(isHappened).length
  const delta = deltaOf(back, end.state as object)
  const chose = fighters.filter((id) => !isAlike(before.lastChoices[id], end.lastChoices[id]))
  return {
    fighters: piecesOf(fighters),
    back: delta,
    isDelta: delta !== back || undefined,
    choices: choicesOf(before, chose),
    isRedo: isRedo || undefined,
  }
}

export function recordFrom({ back, isDelta, choices }: Trace, events: readonly FightEvent[]): string {
  return JSON.stringify({ back, isDelta, events: events.filter(isHappened), choices } satisfies StepRecord<Happened>)
}

/** Remembers a step under a number. With no record, that must be found again when the step is undone. */
export function withStep(fight: Fight, number: number, { fighters, isRedo }: Trace, record?: string): Fight {
  const involved = listOf<FighterId>(fighters)
  const last = fight.steps.at(-1)?.fighters
  // A duel's twenty steps then hold one list between them.
  const step = { number, fighters: last && isAlike(last, involved) ? last : involved, record }
  return { ...fight, ...remember(fight, step, !!isRedo) }
}

/** Applies all that one command made happen, and remembers it with its record. */
export function applyStep(system: RuleSystem, start: Fight, events: readonly FightEvent[], number: number): Fight {
  const fight = applyAllToFight(system, start, events)
  const trace = traceOf(system, start, events, fight)
  return trace ? withStep(fight, number, trace, recordFrom(trace, events)) : fight
}

export function recordOf({ record }: Pick<PastStep, 'record'>): StepRecord<Happened> {
  return JSON.parse(record as string)
}

function isHappened(event: FightEvent): event is Happened {
  return event.type === 'happened'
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
