import { DialogButton } from '../ui/dialog'
import { t } from '../words'
import { Latest } from './latest'
import { Log } from './log'
import './latest-panel.css'

/** The latest round on a small screen. It opens to the whole log, with every sum and rule. */
export function LatestPanel({ otherwise }: { otherwise: string }) {
  return (
    <div className="latest-panel">
      <p>
        <span>
          <Latest otherwise={otherwise} />
        </span>
      </p>
      <DialogButton title={t('log.title')} face={t('log.why')} className="button quiet">
        <p className="muted">{t('log.about')}</p>
        <Log />
      </DialogButton>
    </div>
  )
}
