import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

/** `look` is any of primary, quiet, danger and large. */
export function Button({ look = '', ...button }: ComponentProps<'button'> & { look?: string }) {
  return <button type="button" className={`button ${look}`.trim()} {...button} />
}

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
