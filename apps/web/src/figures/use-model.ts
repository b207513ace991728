import type { Side } from '@holmgang/rules'
import { useMemo, useRef } from 'react'
import type { Kit, Wearer } from '../contract/kit'
import { useTable } from '../table/store'
import { type Model, modelOf } from './model'

const STRANGER: Wearer = { name: '', outfit: {} }

/** The same model for as long as the fighter looks the same, though kits and rosters are made anew with each view. */
export function useModel({ wearer, ...held }: Kit, side?: Side): Model {
  const entry = useTable(({ view }) => (typeof wearer === 'string' ? view?.roster[wearer] : undefined))
  // A picture may outlast the fighter's place in the roster, as when a fight is closed under it.
  const known = useRef(entry)
  if (entry) known.current = entry
  const { name, outfit } = typeof wearer === 'string' ? (known.current ?? STRANGER) : wearer
  const text = JSON.stringify([{ name, outfit }, held, side ?? known.current?.side].filter(Boolean))
  return useMemo(() => modelOf(...(JSON.parse(text) as Parameters<typeof modelOf>)), [text])
}
