import { FlaskConical } from 'lucide-react'
import { DialogButton } from '../ui/dialog'
import { later, t } from '../words'
import type { Subject } from './specimen'
import { loadWords } from './words'

export const Lab = later(() => import('./lab'), loadWords)

/** With a name, it is one of several in a list. */
export function LabButton({ subject, name }: { subject: Subject; name?: string }) {
  const label = name === undefined ? undefined : t('lab.named', { name })
  return (
    <DialogButton
      wide
      title={label ?? t('lab.title')}
      label={label}
      className={label ? 'button quiet' : 'button'}
      face={
        <>
          <FlaskConical size={17} />
          {t('lab.title')}
        </>
      }
    >
      <Lab subject={subject} />
    </DialogButton>
  )
}
