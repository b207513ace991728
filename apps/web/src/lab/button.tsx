import type { Lineup } from '@holmgang/protocol'
import { FlaskConical } from 'lucide-react'
import { DialogButton } from '../ui/dialog'
import { later, t } from '../words'
import { loadWords } from './words'

export const Lab = later(() => import('./lab'), loadWords)

/** For one of several encounters in a list. */
export function LabButton({ lineup, name }: { lineup: Lineup; name: string }) {
  const label = t('lab.named', { name })
  return (
    <DialogButton
      wide
      title={label}
      label={label}
      className="button quiet"
      face={
        <>
          <FlaskConical size={17} />
          {t('lab.title')}
        </>
      }
    >
      <Lab subject={{ lineup }} />
    </DialogButton>
  )
}
