import { BANDS } from '@holmgang/rules/got'
import { toneOf } from '../tone'
import { t } from '../words'
import { percent, rangeOf } from './chart'
import type { AttemptDraft } from './draft'
import { bonusText, Peril, sumText } from './forecast'

/** The sum, and each band with what it means. */
export default function ChanceTable({ draft }: { draft: AttemptDraft }) {
  const { isReady, isVeiled, chances } = draft
  if (!isReady) return <p className="muted">{t('attempt.choose')}</p>
  return (
    <>
      <p>{t('told.bonus', { terms: sumText(draft), bonus: bonusText(draft) })}</p>
      <Peril draft={draft} />
      {chances && isVeiled && <p className="muted">{t('table.supposed')}</p>}
      <table className="chance-table">
        <thead className="caption">
          <tr>
            <th>{t('table.total')}</th>
            <th>{t('table.band')}</th>
            {chances && <th>{t('table.chance')}</th>}
          </tr>
        </thead>
        <tbody>
          {BANDS.toReversed().map((band) => (
            <tr key={band} data-tone={toneOf(band)}>
              <td>{rangeOf(band)}</td>
              <td>
                <b>{t(`band.${band}`)}</b> <small className="muted">{t(`means.${band}`)}</small>
              </td>
              {chances && <td>{percent(chances.bands[band])}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
