import type { Lineup } from '@holmgang/protocol'
import { FlaskConical } from 'lucide-react'
import type { Stock } from '../contract/stock'
import { DialogButton } from '../ui/dialog'
import { extra } from '../ui/extra'
import { t } from '../words'
import { Lab } from './button'
import { loadWords } from './words'
import './verdict-button.css'

const Verdict = extra(async () => ({ default: (await import('./verdict')).default, loadWords }))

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
