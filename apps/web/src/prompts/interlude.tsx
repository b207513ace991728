import type { ReactNode } from 'react'
import './interlude.css'

/** Stands where the choices would, while there are none to make. */
export function Interlude({
  title,
  text,
  children,
}: {
  title?: string
  text?: string | undefined
  children?: ReactNode
}) {
  return (
    <div className="interlude">
      {title && <h2>{title}</h2>}
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  )
}
