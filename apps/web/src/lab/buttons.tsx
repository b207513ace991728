import type { Lineup } from '@holmgang/protocol'
import { FlaskConical } from 'lucide-react'
import type { Stock } from '../contract/stock'
import { DialogButton } from '../ui/dialog'
import { extra } from '../ui/extra'
import { later, t } from '../words'
import './buttons.css'

export const Lab = later(() => import('./lab'))
export const GearTrial = later(() => import('./gear-trial'))
const Verdict = extra(() => import('./verdict'))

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

/** Says how a lineup is likely to fare while it is being put together, and opens the lab on it. */
export function VerdictButton({ stock, lineup }: { stock: Stock; lineup: Lineup }) {
  return (
    <DialogButton
      wide
      className="button lab-verdict"
      title={t('lab.title')}
      face={
        <>
          <span className="caption">
            <FlaskConical size={17} />
            {t('lab.title')}
          </span>{' '}
          <Verdict stock={stock} lineup={lineup} />
        </>
      }
    >
      <Lab subject={{ lineup }} />
    </DialogButton>
  )
}
