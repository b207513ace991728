import type { Credentials, Envelope } from '@holmgang/protocol'

interface Stored {
  readonly epoch?: string | undefined
  readonly envelopes: readonly Envelope[]
}

/** Commands that the server has not yet answered, kept by this tab so that a reload does not drop them. */
export class Unsent {
  readonly #name: string

  constructor(credentials: Credentials) {
    this.#name = `holmgang:unsent/${credentials.role}/${'code' in credentials ? credentials.code : credentials.table}`
  }

  get stored(): Stored {
    try {
      return { envelopes: [], ...JSON.parse(sessionStorage.getItem(this.#name) ?? '{}') }
    } catch {
      return { envelopes: [] }
    }
  }

  add(envelope: Envelope, epoch: string | undefined): void {
    this.#store({ epoch, envelopes: [...this.#others(envelope), envelope] })
  }

  remove(envelope: Envelope): void {
    this.#store({ ...this.stored, envelopes: this.#others(envelope) })
  }

  #others({ id }: Envelope): Envelope[] {
    return this.stored.envelopes.filter((other) => other.id !== id)
  }

  #store(stored: Stored): void {
    try {
      if (stored.envelopes.length > 0) sessionStorage.setItem(this.#name, JSON.stringify(stored))
      else sessionStorage.removeItem(this.#name)
    } catch {
      // Where storage is forbidden, a command lasts as long as the page.
    }
  }
}
