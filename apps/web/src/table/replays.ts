import type { Credentials, FightList, Replay, ReplayRefusalCode } from '@holmgang/protocol'
import type { Refusal } from '@holmgang/rules'
import { addressOf } from '../browser/addresses'
import { store, stored } from '../browser/storage'
import { t } from '../words'
import { refusalText } from '../words/refusal'

/** What was asked for, or why not in the viewer's words. */
export type Fetched<T> =
  { readonly value: T; readonly problem?: never } | { readonly value?: never; readonly problem: string }

async function ask<T>(path: string, body: object): Promise<Fetched<T>> {
  try {
    const how = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    const response = await fetch(addressOf(`/api${path}`), how)
    const answer = await response.json()
    if (response.ok) return { value: answer }
    const { code, message }: Refusal<ReplayRefusalCode> = answer.refusal
    return {
      problem:
        code === 'no-such-fight' || code === 'no-replay' ? t(`noReplay.${code}`) : refusalText({ code, message }),
    }
  } catch {
    return { problem: t('connection.check') }
  }
}

/** A replay's address names the table and not its code, so a phone notes which code that table has. */
const codeKey = (table: string) => `code of ${table}`

export const codeOf = (table: string) => stored<string>(codeKey(table))

export async function fetchFights(credentials: Credentials, before?: number): Promise<Fetched<FightList>> {
  const list = await ask<FightList>('/fights', { ...credentials, before })
  if (list.value && credentials.role === 'player') store(codeKey(list.value.table), credentials.code)
  return list
}

/** A long fight comes in parts, and this is the part that holds the step. */
export const fetchReplay = (credentials: Credentials, fight: number, step = 0) =>
  ask<Replay>('/replay', { ...credentials, fight, step })
