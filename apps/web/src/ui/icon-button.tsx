import type { LucideIcon } from 'lucide-react'

interface IconButtonProps {
  icon: LucideIcon
  label: string
  pressed?: boolean
  disabled?: boolean
  onClick(): void
}

export function IconButton({ icon: Icon, label, pressed, ...button }: IconButtonProps) {
  return (
    <button type="button" className="button quiet" aria-label={label} title={label} aria-pressed={pressed} {...button}>
      <Icon size={17} />
    </button>
  )
}
