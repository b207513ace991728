import { randomBytes } from 'node:crypto'
import { tidyCode } from '@holmgang/protocol'
import { StartError } from '../errors'
import { HOW_TO_RECOVER } from '../store/format'
import type { HostStore, Reader, Store } from '../store/store'
import { Journal, sizeOf } from '../table/journal'
import { hashKey } from '../table/keys'
import { type Damaged, damageOf, type Findings } from './backup'
import { examine } from './examine'

export interface TableSummary {
  readonly id: string
  /** These are left out for a table of which nothing can be read. */
  readonly code?: string | undefined
  readonly name?: string | undefined
  readonly system?: string | undefined
  readonly bytes?: number | undefined
  readonly madeAt: string
  readonly changedAt: string
  readonly damage?: string | undefined
}

/** Reads every table through, and lists them, the oldest first. */
export async function check(reader: Reader): Promise<Findings & { readonly tables: TableSummary[] }> {
  const survey = await reader.survey()
  const tables: TableSummary[] = []
  const damaged: Damaged[] = []
  for await (const examined of examine(survey)) {
    const { id, table, state, damage } = examined
    const { code, name, system } = state ?? {}
    const bytes = table?.commits
      .slice(table.checkpoint.seq)
      .reduce((sum, row) => sum + sizeOf(row), table.checkpoint.bytes)
    const madeAt = new Date(table?.madeAt ?? 0).toISOString()
    const changedAt = new Date(table?.commits.at(-1)?.madeAt ?? madeAt).toISOString()
    tables.push({ id, code, name, system, bytes, madeAt, changedAt, damage })
    damaged.push(...damageOf(examined))
  }
  return { tables: tables.sort((one, other) => one.madeAt.localeCompare(other.madeAt)), damaged, fault: survey.fault }
}

/** Puts what can be saved of each of these damaged tables in its place. One of which nothing is left is removed. */
export async function mend(store: HostStore, ids: ReadonlySet<string>): Promise<void> {
  for await (const { id, table, damage } of examine(await store.survey(ids))) {
    if (damage) await (table ? store.put(table, 'replacing') : store.remove(id))
  }
}

export async function tableNamed(store: Store, idOrCode: string): Promise<string> {
  const id = (await store.whole(idOrCode)) ? idOrCode : await store.tableWithCode(tidyCode(idOrCode))
  if (!id) throw new StartError(`There is no table "${idOrCode}" in ${store.place}.`)
  return id
}

/** Gives the new key. The host is one more writer, whom a running server notices as it would any other. */
export async function renewGmKey(store: Store, id: string): Promise<string> {
  const key = randomBytes(24).toString('hex')
  const gmKeyHash = hashKey(key)
  for (;;) {
    const journal = await Journal.open(store, id).catch(() => {
      throw new StartError(`Table ${id} cannot be opened. ${HOW_TO_RECOVER}`)
    })
    if (!journal) throw new StartError(`Table ${id} has just been deleted.`)
    // A GM's table has no key either, once it has been rescued from damage.
    const { kind, gmKeyHash: old } = journal.state
    if (kind && !old) throw new StartError(`Table ${id} is a ${kind}, which has no GM.`)
    if ((await journal.commit(`host/${gmKeyHash}`, [{ type: 'set', to: { gmKeyHash } }])) !== 'conflict') return key
  }
}
