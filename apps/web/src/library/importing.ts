import type { Command, Envelope } from '@holmgang/protocol'
import { useParams } from 'wouter'
import { gmKeyOf } from '../browser/visits'
import { request } from '../table/http'

export const MOST_PREVIEWED = 100

/** Says whether a name is taken. Each name at the table stands for only one of a file's, as it does on the server. */
export function matcher(names: readonly string[]): (name: string) => boolean {
  const unmatched = [...names]
  return (name) => unmatched.includes(name) && unmatched.splice(unmatched.indexOf(name), 1).length > 0
}

/**
 * Sends an import over HTTP, since a file may be more than a socket message holds. The id is that of its preview,
 * so a second click or a retry imports nothing twice.
 */
export function useImport(id: string): (command: Command) => Promise<boolean> {
  const { table = '' } = useParams()
  return async (command) => {
    const body = JSON.stringify({ id, command } satisfies Envelope)
    return !!(await request(`/tables/${table}/commands`, gmKeyOf(table), { method: 'POST', body }))
  }
}
