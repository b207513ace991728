import { useMemo } from 'react'
import { create } from 'zustand'
import { store, stored } from '../../browser/storage'

interface Stamped<Draft> {
  /** What it was written for, such as a post of a fight. */
  readonly stamp: string
  readonly draft: Draft
}

/** The draft that was last written in, and those before it, which an undo may go back to. */
interface StoredDraft<Draft> extends Stamped<Draft> {
  readonly earlier?: readonly Stamped<Draft>[]
}

const MOST_EARLIER = 10

/** Shared, since a form and the dialog that it opens show the same draft. */
const useDrafts = create<Readonly<Record<string, StoredDraft<unknown>>>>(() => ({}))

/**
 * Something half written, which outlives a reload and any change to the fight. A new stamp starts afresh, or from the
 * last draft if that `carriesOver`. Only the latest few are kept under each name at a table, so they do not pile up.
 */
export function useStoredDraft<Draft>(
  name: string,
  stamp: string,
  blank: Draft,
  carriesOver?: (stamp: string) => boolean,
): [Draft, (change: Partial<Draft>) => void] {
  const key = `draft:${location.pathname}:${name}`
  const atFirst = useMemo(() => stored<StoredDraft<Draft>>(key), [key])
  const latest = (useDrafts((drafts) => drafts[key]) as StoredDraft<Draft> | undefined) ?? atFirst
  const all = latest ? [{ stamp: latest.stamp, draft: latest.draft }, ...(latest.earlier ?? [])] : []
  const found = all.find((one) => one.stamp === stamp) ?? (latest && carriesOver?.(latest.stamp) ? latest : undefined)
  const draft = { ...blank, ...found?.draft }

  function change(changed: Partial<Draft>) {
    const earlier = all.filter((one) => one.stamp !== stamp).slice(0, MOST_EARLIER)
    const next = { stamp, draft: { ...draft, ...changed }, earlier }
    store(key, next)
    useDrafts.setState({ [key]: next })
  }
  return [draft, change]
}
