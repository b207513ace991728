import { makeKey } from '@holmgang/client'
import type { MadeTable } from '@holmgang/protocol'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { gmPath, playPath } from '../../addresses'
import { noteVisit } from '../../visits'

type Make = (key: string) => Promise<MadeTable | undefined>

/** Makes a table under a new key, and goes to it: as its GM, or to play at it. */
export function useEnter(): [enter: (make: Make, as: 'gm' | 'player') => Promise<void>, isBusy: boolean] {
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
  return [enter, isBusy]
}
