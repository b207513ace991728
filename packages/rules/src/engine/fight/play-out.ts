import type { Draw } from '@holmgang/dice'
import type { Decision } from '../prompts/decision'
import type { Answer, Question } from '../prompts/prompt'
import { rollingWith } from '../prompts/stand-in'
import type { FighterId } from '../side'
import type { RuleSystem } from '../system'

export interface PlayOut {
  styleOf(fighter: FighterId): string
  readonly draw: Draw
  /** How many rounds, turns or posts may be opened. A fight that needs more is left unfinished. */
  readonly mostBeats: number
}

/**
 * Leaves a fight to the autopilot and the system's `nudge`, and gives the state where it ends or sticks.
 * Nobody waits and nothing is undone, so it needs no prompts, and asks the rules directly.
 */
export function playOut(system: RuleSystem, start: unknown, { styleOf, draw, mostBeats }: PlayOut): unknown {
  let state = start
  let beats = 0
  let nudgedAt = -1

  const dice = rollingWith(draw)
  const answerTo = (question: Question) =>
    question.answer ?? dice(question, state) ?? system.pilot(styleOf(question.fighter), state, question, draw)

  function happen(events: readonly unknown[]): void {
    for (const event of events) state = system.apply(state, event)
  }

  function tryToDecide(decision: Decision<unknown>): boolean {
    if (decision.early) return false
    const answers = decision.questions.map(answerTo)
    if (!answers.every(isGiven)) return false
    happen(decision.decide(answers))
    return true
  }

  /** Only once before each beat, so that a ruling which does not help cannot be made for ever. */
  function tryToNudge(): boolean {
    if (nudgedAt === beats) return false
    nudgedAt = beats
    const ruling = system.nudge?.(state)
    if (ruling === undefined || system.outcome(state)) return false
    const ruled = system.rule(state, ruling)
    if (!ruled.ok || ruled.value.length === 0) return false
    happen(ruled.value)
    return true
  }

  const followsAtOnce = (decision: Decision<unknown>) => decision.questions.length === 0 && tryToDecide(decision)
  const isUnderWay = (decision: Decision<unknown>) => !decision.opens && tryToDecide(decision)

  // As at a table: what follows at once, then what is under way, then the GM's word, and last a beat.
  for (;;) {
    const pending = system.pending(state)
    if (pending.some(followsAtOnce) || pending.some(isUnderWay) || tryToNudge()) continue
    if (beats >= mostBeats || !inTurn(pending, beats).some(tryToDecide)) return state
    beats += 1
  }
}

const isGiven = (answer: Answer | undefined) => answer !== undefined

/** Those who keep their own time take turns to go first, so that none runs ahead of the rest. */
function inTurn(pending: readonly Decision<unknown>[], beats: number): readonly Decision<unknown>[] {
  if (pending.length === 1 && pending[0]?.opens) return pending
  const opening = pending.filter(({ opens }) => opens)
  if (opening.length < 2) return opening
  const first = beats % opening.length
  return [...opening.slice(first), ...opening.slice(0, first)]
}
