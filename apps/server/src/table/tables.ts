import { setImmediate } from 'node:timers/promises'
import {
  type Credentials,
  type MadeTable,
  type NewTable,
  policyOf,
  type RefusalCode,
  tidyCode,
} from '@holmgang/protocol'
import { ok, type Result } from '@holmgang/rules'
import { SERVER_FULL } from '../store/capacity'
import { HOW_TO_RECOVER } from '../store/format'
import type { Head, WholeTable } from '../store/store'
import { furnish } from './commands/new-table'
import { founded, storeNew } from './founding'
import { Journal } from './journal'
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
  /** Those that are known never to expire. */
  readonly #lasting = new Set<string>()

  constructor(private readonly services: TableServices) {
    services.peers.listener = {
      moved: (id, head) => this.#ifLoaded(id, (table) => table.catchUp(head)),
      recounted: (id) => this.#ifLoaded(id, (table) => table.recount()),
    }
  }

  async create(wanted: NewTable): Promise<Result<MadeTable, RefusalCode>> {
    for (;;) {
      const table = founded(wanted.key, wanted.name, this.services.draw, (situation) => furnish(situation, wanted))
      if (!table.ok) return table
      const made = await this.add(table.value)
      if (made) return made
    }
  }

  /** Nothing, if its id or its code is taken. */
  async add(table: WholeTable): Promise<Result<MadeTable, RefusalCode> | undefined> {
    const { store, capacity, log } = this.services
    if (!capacity.hasRoomForTable(table.checkpoint.bytes)) return SERVER_FULL
    if (!(await capacity.addTable(table.checkpoint.bytes, () => storeNew(store, table)))) return undefined
    log.info({ table: table.id }, 'table made')
    return ok({ table: table.id, code: table.codes[0] as string })
  }

  /** Deletes the tables that do not last, if nobody has touched them since then and nobody is at them. */
  async expire(untouchedSince: number): Promise<void> {
    const { store, capacity, peers, log } = this.services
    for (const { id, changedAt } of await store.list()) {
      if (changedAt >= untouchedSince || this.#lasting.has(id)) continue
      await setImmediate()
      const journal = await Journal.open(store, id).catch(() => undefined)
      if (journal && policyOf(journal.state).lasts) this.#lasting.add(id)
      if (!journal || this.#lasting.has(id) || this.#entries.has(id) || peers.attendanceAt(id).length > 0) continue
      await store.remove(id)
      log.info({ table: id }, 'table expired')
    }
    await capacity.look({ afterDeleting: true })
  }

  async hold(credentials: Credentials): Promise<Hold | undefined> {
    const { store } = this.services
    const id = credentials.role === 'player' ? await store.tableWithCode(tidyCode(credentials.code)) : credentials.table
    if (id === undefined) return undefined

    for (;;) {
      const known = this.#entries.get(id)
      const entry = known ?? { table: this.#load(id), holds: 0 }
      this.#entries.set(id, entry)
      entry.holds += 1
      const forget = () => this.#entries.get(id) === entry && this.#entries.delete(id)
      const letGo = () => --entry.holds === 0 && forget()
      try {
        const table = await entry.table
        // A newcomer may have seen more on another server, or hold a key that the host has just issued.
        if (known) await table?.catchUp()
        if (table && !table.hasEnded) return { table, release: () => void table.idle().then(letGo) }
        forget()
        if (!table) return undefined
      } catch (error) {
        letGo()
        throw error
      }
    }
  }

  /** Finds what no news has told of: a lost message, or what the host has done from the command line. */
  async lookForChanges(): Promise<void> {
    const ids = [...this.#entries.keys()]
    const heads = ids.length > 0 ? await this.services.store.heads(ids) : new Map<string, Head>()
    for (const id of ids) this.#ifLoaded(id, (table) => table.catchUp(heads.get(id)))
  }

  async idle(): Promise<void> {
    await Promise.allSettled([...this.#entries.values()].map(async (entry) => (await entry.table)?.idle()))
  }

  async #load(id: string): Promise<Table | undefined> {
    const journal = await Journal.open(this.services.store, id).catch((error) => {
      this.services.log.error({ err: error, table: id }, `a table could not be read. ${HOW_TO_RECOVER}`)
      throw error
    })
    return journal && new Table(journal, this.services)
  }

  #ifLoaded(id: string, work: (table: Table) => unknown): void {
    this.#entries
      .get(id)
      ?.table.then((table) => table && work(table))
      .catch((error) => this.services.log.error({ err: error, table: id }, 'a table could not catch up'))
  }
}
