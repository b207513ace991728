import { LIMITS, policyOf } from '@holmgang/protocol'
import type { Prompt } from '@holmgang/rules'
import { stoppedIn } from './pauses'
import { type CurrentFight, type Due, outcomeOf, type TableState } from './state'

export function isUnattended({ unattendedBeats }: CurrentFight): boolean {
  return unattendedBeats >= LIMITS.unattendedBeats
}

/** How long each kind of wait lasts, in ms. A timer may begin with time to watch the last round. */
function waitsAt({ tempo, night, seats }: TableState): Record<Due['by'], number> {
  // Nobody wants to sit through the computer against itself.
  const pace = night && Object.keys(seats).length === 0 ? Math.ceil(tempo.pace / 5) : tempo.pace
  const claim = LIMITS.claimSeconds * 1000
  return { beat: pace, timer: tempo.timer * 1000, claim, call: 3 * tempo.pace, result: 2 * tempo.pace }
}

/**
 * When each round that is waiting will open by itself, and a claim fall due. A wait that has begun is kept.
 * After something that screens act out, a timer leaves its player the time to watch it.
 */
export function dueIn(table: TableState, current: CurrentFight, now: number, isWatched = false): Record<string, Due> {
  if (isUnattended(current)) return {}
  const waits = waitsAt(table)
  const { hasGm } = policyOf(table)
  const decisions = new Map<string, Prompt[]>()
  for (const prompt of current.fight.prompts) {
    if (prompt.opens || !hasGm) decisions.set(prompt.decision, [...(decisions.get(prompt.decision) ?? []), prompt])
  }

  const isStopped = stoppedIn(current)
  const due: Record<string, Due> = {}
  function wait(key: string, by: Due['by'], more = 0): void {
    const begun = current.due[key]
    due[key] = begun?.by === by ? begun : { by, at: now + waits[by] + more }
  }
  for (const [key, prompts] of decisions) {
    const by = prompts.every(({ seal }) => seal) ? 'beat' : 'timer'
    const watching = by === 'timer' && isWatched ? LIMITS.showMs : 0
    if (waits[by] > 0 && !prompts.some(({ fighter }) => isStopped(fighter))) wait(key, by, watching)
  }
  for (const fighter in current.requests) {
    if (current.requests[fighter]?.type === 'claim') wait(fighter, 'claim')
  }
  if (table.night && !current.paused) {
    if (current.called) wait('night', 'call')
    else if (outcomeOf(current)) wait('night', 'result')
  }
  return due
}

export function firstDue(current: CurrentFight | undefined): (Due & { readonly decision: string }) | undefined {
  const all = Object.entries(current?.due ?? {}).map(([decision, due]) => ({ ...due, decision }))
  return all.sort((one, other) => one.at - other.at)[0]
}

/** Servers' clocks differ a little, and that is no reason to begin a wait again. */
const CLOCKS_APART_MS = 2000

/** Whether a wait has more left than it began with, which means that the clock has been set back. */
export function isSetBack(table: TableState, now: number): boolean {
  const waits = waitsAt(table)
  const longest = { ...waits, timer: waits.timer + LIMITS.showMs }
  return Object.values(table.current?.due ?? {}).some(({ at, by }) => at - now > longest[by] + CLOCKS_APART_MS)
}

/** How long it is until the table acts by itself, if it will. */
export function waitFor(table: TableState, now: number): number | undefined {
  const due = firstDue(table.current)
  return due && (isSetBack(table, now) ? 0 : Math.max(0, due.at - now))
}

/** After a beat that could not be stored. */
const RETRY_MS = 1000

/** Calls for a table's beats when they are due, for as long as somebody is there. */
export class Metronome {
  #timer: ReturnType<typeof setTimeout> | undefined
  #attendedSince: number | undefined

  /** `wait` gives the time left until the next beat, if one is coming. `beat` says whether it went well. */
  constructor(
    private readonly wait: (now: number) => number | undefined,
    private readonly beat: (attendedSince: number) => Promise<boolean>,
  ) {}

  set(isAttended: boolean, atLeast = 0): void {
    clearTimeout(this.#timer)
    this.#attendedSince = isAttended ? (this.#attendedSince ?? Date.now()) : undefined
    const wait = this.wait(Date.now())
    if (wait !== undefined && isAttended) this.#timer = setTimeout(() => this.#strike(), Math.max(wait, atLeast))
  }

  async #strike(): Promise<void> {
    const struck = this.#timer
    const now = Date.now()
    // A timer may fire a moment early.
    if (this.wait(now) !== 0) return this.set(true)
    // The clock has been set back since they came.
    if ((this.#attendedSince ?? 0) > now) this.#attendedSince = now
    const went = await this.beat(this.#attendedSince ?? now)
    if (this.#timer === struck && this.#attendedSince) this.set(true, went ? 0 : RETRY_MS)
  }
}
