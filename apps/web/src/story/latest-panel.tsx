import type { FighterId } from '@holmgang/rules'
import { DialogButton } from '../ui/dialog'
import { later, t } from '../words'
import { Announcer, Latest } from './latest'
import './latest-panel.css'

const Log = later(() => import('./log'))

/** The latest round on a small screen. It opens to the whole log, with every sum and rule. */
export function LatestPanel({ about, otherwise }: { about: readonly FighterId[]; otherwise: string }) {
  return (
    <div className="latest-panel" data-meanwhile={t('play.skip')}>
      <p>
        <span>
          <Latest about={about} otherwise={otherwise} />
        </span>
      </p>
      <DialogButton title={t('log.title')} face={t('log.why')} className="button quiet">
        <Log hint={t('log.about')} />
      </DialogButton>
      <Announcer about={about} />
    </div>
  )
}
