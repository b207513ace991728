/** After a beat that could not be stored. */
const RETRY_MS = 1000

/** Calls for a table's beats when they are due, for as long as somebody is there. */
export class Metronome {
  #timer: ReturnType<typeof setTimeout> | undefined
  #attendedSince: number | undefined

  /** `beat` says whether it went well. */
  constructor(private readonly beat: (attendedSince: number) => Promise<boolean>) {}

  set(due: number | undefined, isAttended: boolean): void {
    clearTimeout(this.#timer)
    this.#attendedSince = isAttended ? (this.#attendedSince ?? Date.now()) : undefined
    if (due === undefined || !isAttended) return
    this.#timer = setTimeout(() => this.#strike(due), Math.max(0, due - Date.now()))
  }

  async #strike(due: number): Promise<void> {
    const struck = this.#timer
    // A timer may fire a moment early.
    if (Date.now() < due) return this.set(due, true)
    const went = await this.beat(this.#attendedSince ?? Date.now())
    if (!went && this.#timer === struck && this.#attendedSince) this.set(Date.now() + RETRY_MS, true)
  }
}
