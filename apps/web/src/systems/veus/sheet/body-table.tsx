import type { Sheet } from '@holmgang/rules/veus'
import { AREAS, FACES, lastFace, PARTS, pointsOf, RANGES, sharesOf } from '@holmgang/rules/veus'
import { Button } from '../../../ui/button'
import type { Change } from '../../../ui/forms/edits'
import { NumberInput } from '../../../ui/forms/numbers'
import { t } from '../words'
import './sheet.css'

/** V11: each part's points, and its share of each location table. */
export function BodyTable({ sheet, change }: { sheet: Sheet; change: Change<Sheet> }) {
  const { body, locations } = sheet
  const sums = AREAS.map((area) => lastFace(sharesOf(sheet, area)))
  const problem = sums.some((sum) => sum !== FACES) ? t('sheet.badTable') : ''
  return (
    <>
      <h3 className="caption">{t('sheet.body')}</h3>
      <p className="muted">{t('sheet.aboutBody')}</p>
      <table className="body-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('sheet.points')}</th>
            {AREAS.map((area) => (
              <th key={area} scope="col">
                {t(`area.${area}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PARTS.map((part) => (
            <tr key={part}>
              <th scope="row">{t(`track.${part}`)}</th>
              <td>
                <NumberInput
                  label={`${t(`track.${part}`)}: ${t('sheet.points')}`}
                  value={pointsOf(sheet, part).full}
                  range={RANGES.points}
                  onChange={(points) => change({ body: { ...body, [part]: points } })}
                />
              </td>
              {AREAS.map((area) => (
                <td key={area}>
                  <NumberInput
                    problem={problem}
                    label={`${t(`track.${part}`)}: ${t(`area.${area}`)}`}
                    value={sharesOf(sheet, area)[part] ?? 0}
                    range={RANGES.share}
                    onChange={(share) =>
                      change({ locations: { ...locations, [area]: { ...sharesOf(sheet, area), [part]: share } } })
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t('sheet.sum')}
            </th>
            {[...sums.entries()].map(([place, sum]) => (
              <td key={place} className={sum === FACES ? undefined : 'problem'}>
                {sum}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {(body || locations) && (
        <div className="row">
          <Button onClick={() => change({ body: undefined, locations: undefined })}>{t('sheet.usualBody')}</Button>
          <small className="problem" role="alert">
            {problem}
          </small>
        </div>
      )}
    </>
  )
}
