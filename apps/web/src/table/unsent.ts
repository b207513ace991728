import type { Credentials, Envelope } from '@holmgang/protocol'

/** Commands that the server has not yet answered, kept by this tab so that a reload does not drop them. */
export class Unsent {
  readonly #name: string

  constructor(credentials: Credentials) {
    this.#name = `holmgang:unsent/${credentials.role}/${'code' in credentials ? credentials.code : credentials.table}`
  }

  get all(): readonly Envelope[] {
    try {
      return JSON.parse(sessionStorage.getItem(this.#name) ?? '[]')
    } catch {
      return []
    }
  }

  add(envelope: Envelope): void {
    this.#keep([...this.all.filter(({ id }) => id !== envelope.id), envelope])
  }

  remove({ id }: Envelope): void {
    this.#keep(this.all.filter((other) => other.id !== id))
  }

  #keep(envelopes: readonly Envelope[]): void {
    try {
      sessionStorage.setItem(this.#name, JSON.stringify(envelopes))
    } catch {
      // Where storage is forbidden, a command lasts as long as the page.
    }
  }
}
