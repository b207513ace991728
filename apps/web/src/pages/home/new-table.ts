import type { Refusal } from '@holmgang/protocol'
import type { NewTable } from '@holmgang/protocol/schemas'
import { addressOf } from '../../addresses'

/** Gives nothing if the server could not be reached. */
export async function askForTable(wanted: NewTable): Promise<{ table: string } | { refusal: Refusal } | undefined> {
  try {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(addressOf('/api/tables'), { method: 'POST', headers, body: JSON.stringify(wanted) })
    return await response.json()
  } catch {
    return undefined
  }
}
