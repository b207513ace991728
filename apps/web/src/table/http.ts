import type { Refusal } from '@holmgang/protocol'
import { addressOf } from '../browser/addresses'
import { toast } from '../ui/toasts'
import { t } from '../words'
import { refusalText } from '../words/refusal'

/** Gives nothing if the request failed. Unless `expects` takes the refusal on itself, the user has then been told why. */
export async function request(
  path: string,
  key: string,
  how: RequestInit = {},
  expects?: (refusal: Refusal) => boolean,
): Promise<Response | undefined> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}`, ...how.headers }
  try {
    const response = await fetch(addressOf(`/api${path}`), { ...how, headers })
    if (response.ok) return response
    const { refusal } = (await response.json()) as { refusal: Refusal }
    if (!expects?.(refusal)) toast(refusalText(refusal))
  } catch {
    toast(t('connection.check'))
  }
  return undefined
}
