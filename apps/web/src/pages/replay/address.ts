import type { Credentials } from '@holmgang/protocol'
import { asGm, asPlayer, gmKeyOf } from '../../browser/visits'
import { codeOf } from '../../table/replays'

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
  if (who === 'gm') return gmKeyOf(table) ? asGm(table) : undefined
  if (who !== 'player') return { role: 'spectator', table, pass: who }
  const code = codeOf(table)
  return code ? asPlayer(code) : undefined
}
