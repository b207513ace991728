import { useEffect, useEffectEvent, useRef } from 'react'
import { usePreferences } from '../browser/preferences'

export const TAKES_TEXT = 'input:not([type=radio], [type=checkbox], [type=range], [type=file]), textarea'

/** A key does one thing, though that may put another user of it on the screen. */
const handled = new WeakSet<Event>()

/** Single keys that work anywhere on the page, except while the user types or a dialog is open. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (!usePreferences.getState().keys) return
    if (event.ctrlKey || event.metaKey || event.altKey || handled.has(event)) return
    const target = event.target as Element
    if (target.matches(TAKES_TEXT) || document.querySelector('dialog[open]')) return
    // A list takes a letter as a choice of its own, even when the key has nothing to do just now.
    if (target.matches('select') && /^\S$/.test(event.key)) event.preventDefault()
    const action = actions[event.key.toLowerCase()]
    if (!action || event.repeat) return
    handled.add(event)
    event.preventDefault()
    action()
  })
  useEffect(() => {
    window.addEventListener('keydown', press)
    return () => window.removeEventListener('keydown', press)
  }, [])
}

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
