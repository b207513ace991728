import { useEffect } from 'react'
import { create } from 'zustand'
import { HOME } from '../browser/addresses'
import { Select } from '../ui/forms/options'
import { t } from '../words'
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

/** P17: which of the server's addresses an invitation carries, where it has several. */
export function OriginSelect() {
  const { origins, origin } = useOrigins()
  if (origins.length < 2) return null
  return (
    <Select
      hideLabel
      label={t('invite.address')}
      options={origins}
      value={origin}
      titleOf={(option) => new URL(option).host}
      onChange={(option) => useOrigins.setState({ origin: option })}
    />
  )
}
