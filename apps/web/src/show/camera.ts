import type { FighterId } from '@holmgang/rules'
import type { Cue } from '../contract/cue'

/** Long enough to follow a couple of rounds, before the picture moves on. */
const LINGER_MS = 6000
/** A sub-fight in which nothing has happened for this long is left for one where something does. */
const IDLE_MS = 3500

/** Chooses which of several sub-fights an onlooker is shown. Each gets its turn, and no fall is missed. */
export class Camera {
  #cutAt = 0
  #playedAt = 0
  readonly #shownAt = new Map<FighterId, number>()

  /** Whether to cut to a show in another sub-fight, when `others` of them are going besides the one on the screen. */
  wants(cues: readonly Cue[], others: number, now: number): boolean {
    if (cues.some(({ name }) => name === 'fall')) return true
    if (now - this.#cutAt < LINGER_MS) return false
    const shownAt = Math.max(...cues.flatMap(({ about }) => about.map((id) => this.#shownAt.get(id) ?? -Infinity)))
    // Sub-fights that share a beat report in the same order every round, so the first of them must not always be picked.
    return now - this.#playedAt >= IDLE_MS || now - shownAt >= LINGER_MS * others
  }

  played(cues: readonly Cue[], isCut: boolean, now: number): void {
    this.#playedAt = now
    if (isCut) this.#cutAt = now
    for (const { about } of cues) for (const id of about) this.#shownAt.set(id, now)
  }
}
