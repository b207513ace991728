import type { LucideIcon } from 'lucide-react'
import { Button } from './button'

interface IconButtonProps {
  icon: LucideIcon
  label: string
  pressed?: boolean
  disabled?: boolean
  onClick(): void
}

export function IconButton({ icon: Icon, label, pressed, ...button }: IconButtonProps) {
  return (
    <Button look="quiet" aria-label={label} title={label} aria-pressed={pressed} {...button}>
      <Icon size={17} />
    </Button>
  )
}
