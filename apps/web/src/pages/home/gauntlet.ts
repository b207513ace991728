import { playPath } from '../../browser/addresses'
import { store, stored } from '../../browser/storage'
import { asPlayer, forgetVisit, visitTo } from '../../browser/visits'
import { request } from '../../table/http'
import { t } from '../../words'
import { makeTable } from './enter'

const BEGUN = 'code of the gauntlet'

/** The code of the gauntlet that this browser has begun, if it still holds the seat's key. */
export function begunGauntlet(): string | undefined {
  const code = stored<string>(BEGUN)
  return code && visitTo(playPath(code)) ? code : undefined
}

/** A host may have deleted it. It is then forgotten, so that the door does not lead nowhere for good. */
export async function isGone(code: string): Promise<boolean> {
  const credentials = asPlayer(code)
  let gone = false
  await request('/fights', credentials.key, { method: 'POST', body: JSON.stringify(credentials) }, (refusal) => {
    gone = refusal.code === 'no-such-table'
    return true
  })
  if (gone) forgetVisit(playPath(code))
  return gone
}

export async function makeGauntlet(key: string) {
  const made = await makeTable({ key, name: t('home.gauntlet'), kind: 'gauntlet' })
  if (made) store(BEGUN, made.code)
  return made
}
