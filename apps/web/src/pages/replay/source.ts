import type { Credentials, FightList, Replay, ReplayRefusalCode } from '@holmgang/protocol'
import type { Refusal } from '@holmgang/rules'
import { addressOf } from '../../browser/addresses'
import { store, stored } from '../../browser/storage'
import { asPlayer, gmKeyOf } from '../../browser/visits'
import { t as common } from '../../words'
import { refusalText } from '../../words/refusal'
import { t } from './words'

/** What was asked for, or why not in the viewer's words. */
export type Fetched<T> =
  { readonly value: T; readonly problem?: never } | { readonly value?: never; readonly problem: string }

/** `who` is `gm`, `player` or a spectator's pass. No key and no code is ever in a replay's address. */
export function replayPath(table: string, who: string, fight: number, step = 0): string {
  return `/replay/${table}/${who}/${fight}${step > 0 ? `?step=${step}` : ''}`
}

export function whoIs(credentials: Credentials): string {
  return credentials.role === 'spectator' ? credentials.pass : credentials.role
}

/** A pass that a player has shared opens one replay, and not the table. */
export function isNarrow(pass: string): boolean {
  return pass.includes('-')
}

/** The GM and a player are known by what this browser has kept. */
export function credentialsOf(table: string, who: string): Credentials | undefined {
  if (who === 'gm') return gmKeyOf(table) ? { role: who, table, key: gmKeyOf(table) } : undefined
  if (who !== 'player') return { role: 'spectator', table, pass: who }
  const code = stored<string>(`code of ${table}`)
  return code ? asPlayer(code) : undefined
}

async function ask<T>(path: string, body: object): Promise<Fetched<T>> {
  try {
    const how = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    const response = await fetch(addressOf(`/api${path}`), how)
    const answer = await response.json()
    if (response.ok) return { value: answer }
    const { code, message }: Refusal<ReplayRefusalCode> = answer.refusal
    return {
      problem: code === 'no-such-fight' || code === 'no-replay' ? t(`refused.${code}`) : refusalText({ code, message }),
    }
  } catch {
    return { problem: common('connection.check') }
  }
}

export async function fetchFights(credentials: Credentials, before?: number): Promise<Fetched<FightList>> {
  const list = await ask<FightList>('/fights', { ...credentials, before })
  // A replay's address names the table and not its code, so a phone notes which code that table has.
  if (list.value && credentials.role === 'player') store(`code of ${list.value.table}`, credentials.code)
  return list
}

export const fetchReplay = (credentials: Credentials, fight: number, step: number) =>
  ask<Replay>('/replay', { ...credentials, fight, step })
