import { makeKey } from '@holmgang/client'
import type { Credentials } from '@holmgang/protocol'
import { gmPath, playPath } from './addresses'
import { forget, store, stored, storedNames } from './storage'

/** This browser's tie to a table. The key is all that a GM or a seat has in place of an account. */
export interface Visit {
  readonly key: string
  /** A GM's next key. It is kept before the server hears of it, so that a lost answer locks nobody out. */
  readonly nextKey?: string | undefined
  /** Known once the table has let this browser in. */
  readonly name?: string | undefined
  readonly at?: number
}

/** A visit is known by the path of its page. */
export function visitTo(path: string): Visit | undefined {
  return stored<Visit>(path)
}

export function gmKeyOf(table: string): string {
  return visitTo(gmPath(table))?.key ?? ''
}

export function asGm(table: string): Extract<Credentials, { role: 'gm' }> {
  return { role: 'gm', table, key: gmKeyOf(table) }
}

/** A visit is noted only once the table has answered, and its first screen needs the key already. */
const newKeys = new Map<string, string>()

export function asPlayer(code: string): Extract<Credentials, { role: 'player' }> {
  const key = visitTo(playPath(code))?.key ?? newKeys.get(code) ?? makeKey()
  newKeys.set(code, key)
  return { role: 'player', code, key }
}

export function noteVisit(path: string, visit: Visit): void {
  store(path, { ...visitTo(path), ...visit, at: Date.now() })
}

export function forgetVisit(path: string): void {
  forget(path)
}

export function pastVisits(): (Visit & { readonly path: string })[] {
  return storedNames()
    .filter((name) => name.startsWith('/'))
    .flatMap((path) => {
      const visit = visitTo(path)
      return visit?.name ? [{ ...visit, path }] : []
    })
    .sort((one, other) => (other.at ?? 0) - (one.at ?? 0))
    .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index)
}
