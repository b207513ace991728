import type { Patch } from '../data/patch'
import type { Answer } from '../prompts/prompt'
import type { FighterId } from '../side'

export interface StepOutline {
  readonly number: number
  readonly fighters: readonly FighterId[]
}

/** What it takes to undo a step, and to redo it. */
export interface StepRecord<Event> {
  /** Takes the state back to before the step, and leaves alone what the step did not change. */
  readonly back: Patch
  /** `back` is written against the state after the step, which spares it a crowd's long lists. */
  readonly isDelta?: true | undefined
  readonly events: readonly Event[]
  /** The last choices that it changed, on the other side of it: before it while it stands, and after it once undone. */
  readonly choices: Readonly<Record<FighterId, Answer>>
}

export interface PastStep extends StepOutline {
  /** A `StepRecord` as JSON. It is left out where it is kept in a log, since few steps are ever undone. */
  readonly record?: string | undefined
}

/** Two stacks, each with its latest last. */
export interface History {
  readonly steps: readonly PastStep[]
  readonly undone: readonly PastStep[]
}

export const NO_HISTORY: History = { steps: [], undone: [] }

/** How far back each fighter's steps can be undone. The cost of a command does not grow with the fight. */
export const UNDO_DEPTH = 20

function shares(one: StepOutline, fighters: readonly FighterId[]): boolean {
  return one.fighters.some((id) => fighters.includes(id))
}

export function latestOf<Step extends StepOutline>(
  stack: readonly Step[],
  fighters: readonly FighterId[],
): Step | undefined {
  return stack.findLast((step) => shares(step, fighters))
}

/** A step, and after it every later one that stands on it through a shared fighter. */
export function standingOn<Step extends StepOutline>(stack: readonly Step[], first: Step): Step[] {
  const found = [first]
  for (const step of stack.slice(stack.indexOf(first) + 1)) {
    if (found.some((earlier) => shares(step, earlier.fighters))) found.push(step)
  }
  return found
}

/** A new step ends the chance to redo what its fighters had undone. A redo keeps it. */
export function remember(history: History, step: PastStep, isRedo: boolean): History {
  const isOutdated = (undone: StepOutline) => !isRedo && shares(undone, step.fighters)
  const depths = new Map<FighterId, number>()
  const isTooDeep = ({ fighters }: StepOutline) => {
    for (const id of fighters) depths.set(id, (depths.get(id) ?? 0) + 1)
    return fighters.every((id) => (depths.get(id) ?? 0) > UNDO_DEPTH)
  }
  return { steps: forget([...history.steps, step], isTooDeep), undone: forget(history.undone, isOutdated) }
}

/** Goes down from the top of a stack. What lies under a forgotten step can no longer be reached, and goes too. */
function forget<Step extends StepOutline>(stack: readonly Step[], which: (step: Step) => boolean): Step[] {
  const lost = new Set<FighterId>()
  const kept = stack.toReversed().filter((step) => {
    if (!which(step) && !step.fighters.some((id) => lost.has(id))) return true
    for (const id of step.fighters) lost.add(id)
    return false
  })
  return kept.reverse()
}
