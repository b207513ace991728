import { ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import './fold.css'

interface FoldProps {
  title: string
  /** What is set inside, so that nothing unusual is hidden. */
  holds?: string | undefined
  startsOpen?: boolean
  children: ReactNode
}

/** Fields that are seldom needed. It opens by itself when one of them stops the form. */
export function Fold({ title, holds, startsOpen = false, children }: FoldProps) {
  const [open] = useState(startsOpen)
  return (
    // It must be open before the field's own handler runs, since a hidden field cannot take the focus.
    <details className="fold" open={open} onInvalidCapture={(event) => event.currentTarget.setAttribute('open', '')}>
      <summary>
        <ChevronRight size={16} />
        <span>
          <span>{title}</span> {holds && <small className="muted">{holds}</small>}
        </span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  )
}
