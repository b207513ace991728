import type { Credentials } from '@holmgang/protocol'
import { History } from 'lucide-react'
import { DialogButton } from '../../ui/dialog'
import { later, t } from '../../words'

const Fights = later(() => import('./fights'))

interface FightsButtonProps {
  credentials: Credentials
  className?: string
  /** Where a word would crowd the others out. */
  asIcon?: boolean
}

/** Opens the list of the table's fights, each of which leads to its replay. */
export function FightsButton({ credentials, asIcon, ...look }: FightsButtonProps) {
  const icon = asIcon && { face: <History size={18} />, label: t('replays') }
  return (
    <DialogButton title={t('replays')} {...look} {...icon}>
      {(close) => <Fights credentials={credentials} onPick={close} />}
    </DialogButton>
  )
}
