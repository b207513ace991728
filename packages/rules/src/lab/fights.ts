import { seededDraw } from '@holmgang/dice'
import { ok, type Result } from '../engine/data/result'
import type { FighterId, Side } from '../engine/side'
import type { Entrant, RuleSystem } from '../engine/system'
import { type Run, replaying, type Styles } from './run'
import type { Lengths } from './statistics'

/** One fight, to be played many times from the same state. */
export interface FightTrial {
  readonly state: unknown
  readonly styles: Styles
  readonly fights: number
  readonly seed: number
}

/** Each number is a count of fights. */
export interface Tally {
  fights: number
  readonly wins: Record<Side, number>
  draws: number
  /** The draws that never ended. In the others, the last of both sides fell together. */
  unfinished: number
  /** Those in which the side had someone fall. */
  readonly anyFalls: Record<Side, number>
  /** One who is out or dead at the end has fallen. One who yielded or fled has not. */
  readonly fighters: Readonly<Record<FighterId, { falls: number; deaths: number }>>
  readonly lengths: Lengths
}

export function* tryFight(system: RuleSystem, { state, styles, fights, seed }: FightTrial): Run<Tally> {
  const play = replaying(system, state, styles, seededDraw(seed))
  const cast = castOf(system, state).map(({ id, sheet }) => ({ id, side: sheet.side, own: { falls: 0, deaths: 0 } }))
  const tally: Tally = {
    fights: 0,
    wins: { heroes: 0, enemies: 0 },
    draws: 0,
    unfinished: 0,
    anyFalls: { heroes: 0, enemies: 0 },
    fighters: Object.fromEntries(cast.map(({ id, own }) => [id, own])),
    lengths: {},
  }

  while (tally.fights < fights) {
    const end = play()
    const outcome = system.outcome(end)
    tally.fights += 1
    if (outcome?.winner) tally.wins[outcome.winner] += 1
    else tally.draws += 1
    if (outcome) {
      const length = system.time.elapsed(end)
      tally.lengths[length] = (tally.lengths[length] ?? 0) + 1
    } else tally.unfinished += 1

    const statuses = system.statuses(end)
    const fallen = cast.filter(({ id }) => statuses[id] === 'out' || statuses[id] === 'dead')
    for (const { id, own } of fallen) {
      own.falls += 1
      if (statuses[id] === 'dead') own.deaths += 1
    }
    for (const side of new Set(fallen.map((one) => one.side))) tally.anyFalls[side] += 1
    yield { done: tally.fights, total: fights, result: tally }
  }
}

/** Everyone who is in a fight, with their sheets. */
export function castOf(system: RuleSystem, state: unknown): Entrant[] {
  return Object.keys(system.statuses(state)).map((id) => ({ id, sheet: system.afterFight(state, id) }))
}

/** The fight once these have been brought in, as the GM would bring them. */
export function reinforced(system: RuleSystem, start: unknown, reserve: readonly Entrant[]): Result<unknown> {
  let state = start
  for (const entrant of reserve) {
    const entered = system.enter(state, entrant)
    if (!entered.ok) return entered
    for (const event of entered.value) state = system.apply(state, event)
  }
  return ok(state)
}
