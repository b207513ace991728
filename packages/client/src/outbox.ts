import type { Ack, Command, Envelope } from '@holmgang/protocol'
import { makeKey } from './key'

interface Letter {
  readonly envelope: Envelope
  settle(ack: Ack): void
}

/**
 * Commands that the server has not acknowledged. They go one at a time, so that a resent card cannot
 * overtake the one that replaced it, and always under their first id, so that each takes effect once.
 */
export class Outbox {
  readonly #letters: Letter[] = []

  get next(): Envelope | undefined {
    return this.#letters[0]?.envelope
  }

  get commands(): Command[] {
    return this.#letters.map(({ envelope }) => envelope.command)
  }

  add(command: Command, id = makeKey(8)): Promise<Ack> {
    return new Promise((settle) => this.#letters.push({ envelope: { id, command }, settle }))
  }

  acknowledge(envelope: Envelope, ack: Ack): void {
    if (this.next === envelope) this.#letters.shift()?.settle(ack)
  }

  refuseAll(ack: Ack): void {
    for (const letter of this.#letters.splice(0)) letter.settle(ack)
  }
}
