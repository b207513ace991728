import { useEffect, useRef } from 'react'
import { create } from 'zustand'
import './toasts.css'

const SHOWN_MS = 6000

const useToast = create<{ text?: string }>(() => ({}))

/** Gives a way to take it back early, which leaves any later one alone. */
export function toast(text: string): () => void {
  const shown = { text }
  useToast.setState(shown, true)
  return () => useToast.setState((latest) => (latest === shown ? {} : latest), true)
}

export function Toasts() {
  const shown = useToast()
  const box = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!shown.text) return
    // As a popover it also stands above an open dialog.
    box.current?.showPopover?.()
    const timer = setTimeout(() => useToast.setState({}, true), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [shown])

  return (
    shown.text && (
      <div ref={box} className="toast" role="alert" popover="manual">
        {shown.text}
      </div>
    )
  )
}
