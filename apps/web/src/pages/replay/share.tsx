import { useState } from 'react'
import { addressOf } from '../../browser/addresses'
import { copy } from '../../browser/clipboard'
import { isLocal, useOrigins } from '../../table/origins'
import { Button } from '../../ui/button'
import { SELECTS_ALL } from '../../ui/forms/select-all'
import { t as common } from '../../words'
import { isNarrow, replayPath } from './address'
import { type Reel, stepAt } from './reel'
import { t } from './words'

export function Share({ reel, table, place: now }: { reel: Reel; table: string; place: number }) {
  // The replay may play on behind the dialog.
  const [place] = useState(now)
  const [isCopied, setCopied] = useState<boolean>()
  const origin = useOrigins((origins) => origins.origin)
  const { pass, number } = reel.replay
  const link = addressOf(replayPath(table, pass, number, stepAt(reel, place)), origin)
  return (
    <>
      <div className="replay-link">
        <label className="field">
          <span className="muted">{t('link.field', { moment: reel.stops[place]?.moment ?? '' })}</span>
          <input readOnly value={link} {...SELECTS_ALL} />
        </label>
        <Button look="primary" onClick={async ({ currentTarget }) => setCopied(await copy(link, currentTarget))}>
          {t('link.copy')}
        </Button>
      </div>
      <p role="status">{isCopied !== undefined && t(isCopied ? 'link.copied' : 'link.byHand')}</p>
      <p className="muted">
        {t('link.about')} {!isNarrow(pass) && t('link.follows')} {isLocal(origin) && common('invite.localOnly')}
      </p>
    </>
  )
}
