import { Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { ConfirmButton, DialogButton } from '../ui/dialog'
import { t } from '../words'

/** For one of a list of named things. */
export function EditButton({ name, children }: { name: string; children(close: () => void): ReactNode }) {
  const title = t('library.edit', { name })
  return (
    <DialogButton wide className="button quiet" title={title} label={title} face={<Pencil size={17} />}>
      {children}
    </DialogButton>
  )
}

export function RemoveButton({ name, ...question }: { name: string; warning: string; onConfirm(): void }) {
  const title = t('library.remove', { name })
  return (
    <ConfirmButton className="button quiet" title={title} label={title} face={<Trash2 size={17} />} {...question} />
  )
}
