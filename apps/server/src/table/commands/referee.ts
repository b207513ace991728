import { diff, type Note } from '@holmgang/protocol'
import {
  askAfresh,
  condensed,
  type FightEvent,
  type FighterId,
  firstOf,
  following,
  isRoll,
  latestOf,
  ok,
  only,
  type Prompt,
  type Question,
  type Referee,
  type Result,
  rollingWith,
  STAND_IN,
  type StandIn,
  type Step,
  sameAgain,
  settle,
  systemNamed,
  traceOf,
} from '@holmgang/rules'
import { afterPlaying, applyAll } from '../apply'
import { diceStoppedIn, stoppedIn } from '../pauses'
import type { CurrentFight, Direction, Played, TableEvent, TableState } from '../state'
import type { Decided, Situation } from './context'

/** Whether anything has happened since the sender last looked, or if a fighter is named, anything to them. */
export function hasMovedOn({ passages, fight }: CurrentFight, seen: number | undefined, fighter?: FighterId): boolean {
  if (seen === undefined || seen >= passages) return false
  if (!fighter) return true
  // An undo has no number of its own, so one that may have come since counts too.
  return (latestOf(fight.steps, [fighter])?.number ?? 0) > seen || !!latestOf(fight.undone, [fighter])
}

/** At a table the server rolls the dice, and orders and the autopilot choose, unless the fighter is held. */
function refereeOf({ table, draw }: Situation, current: CurrentFight): Referee {
  const system = systemNamed(current.system)
  const [isStopped, areDiceStopped] = [stoppedIn(current), diceStoppedIn(current)]
  const pressOn: StandIn = ({ fighter, fields }, state) => {
    const pressOnKey = current.pressing[fighter]
    const isPressing = pressOnKey !== undefined && pressOnKey === system.pressOnKey(state, fighter)
    return isPressing ? sameAgain(fields, current.fight.lastChoices[fighter]) : undefined
  }
  const autopilot: StandIn = (question, state) => {
    const style = table.controls[question.fighter]?.pilot
    return style && !isRoll(question) ? system.pilot(style, state, question, draw) : undefined
  }
  const serversDice: StandIn = (question, state) =>
    waitsForATap(table, current, question) ? undefined : rollingWith(draw)(question, state)
  const orders = following((fighter) => table.controls[fighter]?.orders)
  const standIn = firstOf(
    only((fighter) => !table.controls[fighter]?.dice && !areDiceStopped(fighter), serversDice),
    only((fighter) => !isStopped(fighter), firstOf(autopilot, orders, pressOn)),
  )
  return { system, standIn }
}

/** A player throws some rolls by hand, until they leave them to an order, "press on" or the autopilot. */
function waitsForATap({ seats, controls }: TableState, { pressing }: CurrentFight, question: Question): boolean {
  const { fighter, fields } = question
  const { pilot, orders = {} } = controls[fighter] ?? {}
  const isByHand = fields.some((field) => field.kind === 'roll' && field.byHand && !(field.name in orders))
  return isByHand && fighter in seats && !pilot && !(fighter in pressing)
}

interface Turn {
  /** What changes at the table first. The fight is played under what these leave. */
  readonly first?: readonly TableEvent[]
  readonly notes?: readonly Note[]
  /** Left out, the fight only runs on by itself. */
  move?(referee: Referee, current: CurrentFight): Result<Step>
  readonly beat?: true
}

/** Every command that can touch a fight ends here, so that nothing that should follow by itself is forgotten. */
export function playOn(situation: Situation, { first = [], notes = [], move = runOn(), beat }: Turn): Decided {
  const table = applyAll(situation.table, first)
  const { current } = table
  if (!current) return ok(first)
  const referee = refereeOf({ ...situation, table }, current)
  const step = move(referee, current)
  if (!step.ok) return step

  const { events, fight } = withoutStaleCards(referee, current, step.value)
  const tells = notes.length > 0 || events.some(({ type }) => type === 'happened')
  const played: Played = {
    type: 'played',
    at: situation.now,
    notes: notes.length > 0 ? notes : undefined,
    events: condensed(referee.system, current.fight, events),
    passage: tells ? current.passages + 1 : undefined,
    trace: traceOf(referee.system, current.fight, events, fight),
    beat,
  }
  return { ...ok([...first, played]), reached: { ...table, current: afterPlaying(table, current, played, fight) } }
}

/** "Press on" may have put down the next card before what stops it happened, such as a ruling or an arrow. */
function withoutStaleCards(referee: Referee, { pressing }: CurrentFight, step: Step): Step {
  const stopped = Object.keys(pressing).filter((id) => referee.system.pressOnKey(step.fight.state, id) !== pressing[id])
  const withdrawn = askAfresh(step.fight, stopped, isStandInsChoice)
  if (withdrawn.length === 0) return step
  const { events, fight } = settle(referee, step.fight, withdrawn)
  return { events: [...step.events, ...events], fight }
}

function isStandInsChoice(prompt: Prompt): boolean {
  return !isRoll(prompt) && prompt.seal?.by === STAND_IN
}

function runOn(first: (current: CurrentFight) => readonly FightEvent[] = () => []): NonNullable<Turn['move']> {
  return (referee, current) => ok(settle(referee, current.fight, first(current)))
}

/**
 * When a person takes a fighter over, what was chosen in their place and is not yet revealed is theirs to choose.
 * One who takes up real dice gets back a roll that the server made ahead of its beat, since its time has not come.
 */
export function takingOver(
  fighters: readonly FighterId[],
  rolling: readonly FighterId[] = [],
): NonNullable<Turn['move']> {
  const isRolledAhead = (prompt: Prompt) => !!prompt.opens && isRoll(prompt) && prompt.seal?.by === STAND_IN
  return runOn(({ fight }) => [
    ...askAfresh(fight, fighters, isStandInsChoice),
    ...askAfresh(fight, rolling, isRolledAhead),
  ])
}

export function directed(current: CurrentFight, change: Partial<Direction>): TableEvent[] {
  const patch = diff(current, { ...current, ...change })
  return patch ? [{ type: 'directed', patch }] : []
}
