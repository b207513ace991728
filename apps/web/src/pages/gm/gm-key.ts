import { makeKey } from '@holmgang/client'
import { useEffect, useState } from 'react'
import { gmPath } from '../../browser/addresses'
import { gmKeyOf, noteVisit, visitTo } from '../../browser/visits'
import { send, useTable } from '../../table/store'

/**
 * The key to open the table with: the one in a GM link, else the one that this browser kept, else the one that
 * was to replace it. A key is kept only once it has worked, so an old link never costs the GM a good key.
 */
export function useGmKey(table: string): string | undefined {
  const [linked] = useState(() => location.hash.slice(1))
  const [refused, setRefused] = useState<readonly string[]>([])
  const visit = visitTo(gmPath(table))
  const key = [linked, visit?.key, visit?.nextKey].find((each) => each && !refused.includes(each))

  useEffect(() => {
    if (!key) return
    return useTable.subscribe(({ view, refusal }, before) => {
      if (refusal?.code === 'wrong-key' || refusal?.code === 'invalid') setRefused((keys) => [...keys, key])
      if (!view || view.name === before.view?.name) return
      noteVisit(gmPath(table), { key, name: view.name })
      // The GM's screen is often shared, and the key must not stand in its address bar.
      if (location.hash) history.replaceState(history.state, '', location.pathname)
    })
  }, [table, key])

  return key
}

export function gmLinkPath(table: string): string {
  return `${gmPath(table)}#${gmKeyOf(table)}`
}

/** The server then turns the old key away, and `useGmKey` comes back with the new one. */
export function renewGmKey(table: string): void {
  const visit = visitTo(gmPath(table))
  if (!visit) return
  const nextKey = makeKey()
  noteVisit(gmPath(table), { ...visit, nextKey })
  send({ type: 'renewGmKey', key: nextKey })
}
