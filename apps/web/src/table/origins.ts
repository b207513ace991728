import { useEffect } from 'react'
import { create } from 'zustand'
import { HOME } from '../addresses'
import { serverOrigins, useTable } from './store'

/** A phone cannot open an address that means "this computer". */
export function isLocal(origin: string): boolean {
  return /^(localhost|127\..*|\[::1\])$/.test(new URL(origin).hostname)
}

/** P17: the addresses that invitations can carry, and the one that they do. */
export const useOrigins = create<{ origins: readonly string[]; origin: string }>(() => ({
  origins: [HOME.origin],
  origin: HOME.origin,
}))

/** Asks on every connection, since a laptop may wake on another network. */
export function useFindOrigins(): void {
  const isLive = useTable((table) => table.status === 'live')
  useEffect(() => {
    if (!isLive) return
    serverOrigins().then((offered) => {
      const origins = [...new Set(isLocal(HOME.origin) ? [...offered, HOME.origin] : [HOME.origin, ...offered])]
      if (origins.join() !== useOrigins.getState().origins.join())
        useOrigins.setState({ origins, origin: origins[0] ?? HOME.origin })
    })
  }, [isLive])
}
