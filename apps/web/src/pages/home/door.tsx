import { ChevronDown, ChevronRight, type LucideIcon } from 'lucide-react'
import { type ComponentProps, useId } from 'react'

interface DoorProps extends ComponentProps<'button'> {
  icon: LucideIcon
  title: string
  about: string
}

/** One of the home page's large ways in. With `aria-expanded` it opens in place. */
export function Door({ icon: Icon, title, about, className = '', ...button }: DoorProps) {
  const id = useId()
  const Arrow = button['aria-expanded'] === undefined ? ChevronRight : ChevronDown
  return (
    <button type="button" className={`door ${className}`} aria-label={title} aria-describedby={id} {...button}>
      <Icon className="door-icon" strokeWidth={1.6} />
      <span>
        <span className="name">{title}</span>
        <span id={id}>{about}</span>
      </span>
      <Arrow className="door-arrow" size={20} />
    </button>
  )
}
