import { randomBytes } from 'node:crypto'
import { policyOf, tidyCode } from '@holmgang/protocol'
import { StartError } from '../start-error'
import type { Store } from '../store/store'
import { Journal } from '../table/journal'
import { hashKey } from '../table/keys'

export interface TableSummary {
  readonly id: string
  /** These are left out for a table whose log cannot be read. */
  readonly code?: string | undefined
  readonly name?: string | undefined
  readonly system?: string | undefined
  readonly bytes?: number | undefined
  readonly madeAt: string
  readonly changedAt: string
}

export async function summaries(store: Store): Promise<TableSummary[]> {
  const all: TableSummary[] = []
  for (const { id, madeAt, changedAt } of await store.list()) {
    const journal = await Journal.open(store, id).catch(() => undefined)
    const { code, name, system } = journal?.state ?? {}
    const [made, changed] = [new Date(madeAt).toISOString(), new Date(changedAt).toISOString()]
    all.push({ id, code, name, system, bytes: journal?.bytes, madeAt: made, changedAt: changed })
  }
  return all
}

export async function tableNamed(store: Store, idOrCode: string): Promise<string> {
  const id = (await store.heads([idOrCode])).has(idOrCode) ? idOrCode : await store.tableWithCode(tidyCode(idOrCode))
  if (!id) throw new StartError(`There is no table "${idOrCode}" in ${store.place}.`)
  return id
}

/** Gives the new key. The host is one more writer, whom a running server notices as it would any other. */
export async function renewGmKey(store: Store, id: string): Promise<string> {
  const key = randomBytes(24).toString('hex')
  const gmKeyHash = hashKey(key)
  for (;;) {
    const journal = await Journal.open(store, id)
    if (!journal) throw new StartError(`Table ${id} has just been deleted.`)
    if (!policyOf(journal.state).hasGm) throw new StartError(`Table ${id} is a challenge, which has no GM.`)
    if ((await journal.commit(`host/${gmKeyHash}`, [{ type: 'set', to: { gmKeyHash } }])) !== 'conflict') return key
  }
}
