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
