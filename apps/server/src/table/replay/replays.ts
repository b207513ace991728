import type { FightList, RefusalCode } from '@holmgang/protocol'
import { ok, type Result } from '@holmgang/rules'
import { type Audience, whyShutOut } from '../audience'
import type { Journal } from '../journal'
import { listOf } from './fights'
import { type ReplayText, reachOf, replayText, type Wanted } from './replay'

/** A table's fights, to look back on. None of this waits for the table's commands, or makes them wait. */
export class Replays {
  #queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly journal: Journal) {}

  /** To the list, or to one fight, which a narrower pass may open. */
  admission(audience: Audience, fight?: number): Result<void, RefusalCode> {
    const { state } = this.journal
    const refusal = whyShutOut(state, audience)
    const hasPass = fight !== undefined && reachOf(state, audience, fight) !== undefined
    return refusal && !hasPass ? { ok: false, refusal } : ok(undefined)
  }

  list(before: number | undefined): FightList {
    return { table: this.journal.id, ...listOf(this.journal.state, before) }
  }

  /** One is built at a time, so that a crowd's replays do not all fill the memory at once. */
  text(audience: Audience, wanted: Wanted, left: AbortSignal): Promise<ReplayText> {
    const { journal } = this
    const text = this.#queue.then(() => replayText(journal.state, journal.fightLog(left), audience, wanted))
    this.#queue = text.catch(() => undefined)
    return text
  }
}
