import { useEffect, useRef } from 'react'

/** For an area whose buttons are replaced as they are used: one who plays by keyboard lands on the next of them. */
export function useNextFocus(selector: string) {
  const ref = useRef<HTMLDivElement>(null)
  const byKeyboard = useRef(false)
  useEffect(() => {
    if (byKeyboard.current && document.activeElement === document.body)
      ref.current?.querySelector<HTMLElement>(selector)?.focus()
  })
  const note = (isKey: boolean) => () => {
    byKeyboard.current = isKey
  }
  return { ref, onKeyDownCapture: note(true), onPointerDownCapture: note(false) }
}
