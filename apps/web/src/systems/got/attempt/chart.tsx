import type { Chances } from '@holmgang/rules/got'
import { BANDS, type Band, TABLE } from '@holmgang/rules/got'
import { language } from '../../../words/language'
import { toneOf } from '../tone'
import { t } from '../words'
import '../tone.css'

const PERCENT = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 })

export const percent = (chance: number) => PERCENT.format(chance)

/** The totals that a band holds. */
export function rangeOf(band: Band): string {
  const next = BANDS[BANDS.indexOf(band) + 1]
  const { from } = TABLE[band]
  if (!next) return `>${from - 1}`
  const to = TABLE[next].from - 1
  if (band === BANDS[0]) return `<${to + 1}`
  return from === to ? `${from}` : `${from}–${to}`
}

/** A band of three totals never has more than this, so only the open ends can outgrow the chart. */
const FULL_HEIGHT = 0.2

/** T9: the chance of each band, from the worst to the best. It is the face of a button, which opens to their names. */
export function Chart({ title, chances }: { title: string; chances: Chances | undefined }) {
  return (
    <span className="chart">
      <span className="unseen">{title}</span>
      {BANDS.map((band) => {
        const chance = chances?.bands[band] ?? 0
        return (
          <span key={band} data-tone={toneOf(band)} title={t(`band.${band}`)}>
            <span className="unseen">{t(`band.${band}`)}</span>
            {chances && <b>{chance > 0 ? percent(chance).replace(/\s/, '') : '–'}</b>}
            <i style={{ flexGrow: chances ? Math.min(1, chance / FULL_HEIGHT) : 0.4 }} />
            <small aria-hidden>{rangeOf(band)}</small>
          </span>
        )
      })}
      <span className="chart-scale" aria-hidden>
        <span>{t('band.catastrophe')}</span>
        <span>{t('band.even')}</span>
        <span>{t('band.fantastic')}</span>
      </span>
    </span>
  )
}
