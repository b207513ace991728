import { type Credentials, type NewTable, tidyCode } from '@holmgang/protocol'
import { withSample } from './commands/sample'
import { hashKey, newCode, newTableId, newWatchPass } from './keys'
import { emptyTable } from './state'
import { Table, type TableServices } from './table'

/** A table that stays in memory until it is let go. */
export interface Hold {
  readonly table: Table
  release(): void
}

interface Entry {
  readonly table: Promise<Table | undefined>
  holds: number
}

/** The tables in memory: those that somebody is at. The rest live in the store alone. */
export class Tables {
  readonly #entries = new Map<string, Entry>()

  constructor(private readonly services: TableServices) {}

  async create({ key, name, sample }: NewTable): Promise<string> {
    const { store, draw, log } = this.services
    for (;;) {
      const id = newTableId()
      const empty = emptyTable({ name, code: newCode(), gmKeyHash: hashKey(key), watchPass: newWatchPass() })
      if (await store.create(id, sample ? withSample(empty, sample, draw) : empty)) {
        log.info({ table: id }, 'table made')
        return id
      }
    }
  }

  async hold(credentials: Credentials): Promise<Hold | undefined> {
    const { store } = this.services
    const id = credentials.role === 'player' ? await store.tableWithCode(tidyCode(credentials.code)) : credentials.table
    if (id === undefined) return undefined

    const entry = this.#entries.get(id) ?? { table: this.#load(id), holds: 0 }
    this.#entries.set(id, entry)
    entry.holds += 1
    const letGo = () => {
      entry.holds -= 1
      if (entry.holds === 0) this.#entries.delete(id)
    }
    let table: Table | undefined
    try {
      table = await entry.table
    } finally {
      if (!table) letGo()
    }
    return table && { table, release: () => void table.idle().then(letGo) }
  }

  async idle(): Promise<void> {
    await Promise.allSettled([...this.#entries.values()].map(async (entry) => (await entry.table)?.idle()))
  }

  async #load(id: string): Promise<Table | undefined> {
    const stored = await this.services.store.load(id)
    return stored && new Table(id, stored, this.services)
  }
}
