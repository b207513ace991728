import { makeKey } from '@holmgang/client'
import type { MadeTable, NewTable } from '@holmgang/protocol'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { gmPath, playPath } from '../../browser/addresses'
import { noteVisit } from '../../browser/visits'
import { request } from '../../table/http'
import { withPassword } from './password'

type Make = (key: string) => Promise<MadeTable | undefined>

export const makeTable = (wanted: NewTable) => post('/tables', wanted.key, JSON.stringify(wanted))

export const importTable = (key: string, archive: File) => post('/archives', key, archive)

function post(path: string, key: string, body: BodyInit): Promise<MadeTable | undefined> {
  return withPassword<MadeTable | undefined>(async (password) => {
    let isAsked = false
    const how = { method: 'POST', body, headers: { 'x-table-password': encodeURIComponent(password) } }
    const response = await request(path, key, how, ({ code }) => (isAsked = code === 'password-needed'))
    return isAsked ? 'password-needed' : response?.json()
  })
}

/** Makes a table under a new key, and goes to it: as its GM, or to play at it. */
export function useEnter(): [enter: (make: Make, as: 'gm' | 'player') => void, isBusy: boolean] {
  const [, navigate] = useLocation()
  const [isBusy, setBusy] = useState(false)
  async function enter(make: Make, as: 'gm' | 'player') {
    const key = makeKey()
    setBusy(true)
    const made = await make(key)
    setBusy(false)
    if (!made) return
    const path = as === 'player' ? playPath(made.code) : gmPath(made.table)
    noteVisit(path, { key })
    navigate(path)
  }
  // A form must not take the wait for a password for a wait for the server.
  return [(make, as) => void (isBusy || enter(make, as)), isBusy]
}
