import { createContext, use, useEffect, useState } from 'react'

export type Change<T> = (changed: Partial<T>) => void

/** What a form is editing, and a way to change some of its fields. */
export function useEdits<T>(first: T): [T, Change<T>] {
  const [edited, setEdited] = useState(first)
  return [edited, (changed) => setEdited((before) => ({ ...before, ...changed }))]
}

/** Those inside a dialog that hold work which closing it would lose. */
export const UnsavedInDialog = createContext<Set<unknown> | undefined>(undefined)

/** While there is unsaved work, neither its dialog nor the page closes without a question. */
export function useUnsaved(isUnsaved: boolean): void {
  const inDialog = use(UnsavedInDialog)
  useEffect(() => {
    if (!isUnsaved) return
    const ask = (event: Event) => event.preventDefault()
    inDialog?.add(ask)
    window.addEventListener('beforeunload', ask)
    return () => {
      inDialog?.delete(ask)
      window.removeEventListener('beforeunload', ask)
    }
  }, [isUnsaved, inDialog])
}
