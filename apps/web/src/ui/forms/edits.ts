import { useState } from 'react'

export type Change<T> = (changed: Partial<T>) => void

/** What a form is editing, and a way to change some of its fields. */
export function useEdits<T>(first: T): [T, Change<T>] {
  const [edited, setEdited] = useState(first)
  return [edited, (changed) => setEdited((before) => ({ ...before, ...changed }))]
}
