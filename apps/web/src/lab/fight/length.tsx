import type { TimeUnit } from '@holmgang/rules/engine'
import { type Bin, binsOf, roundStep, spreadOf, type Tally } from '@holmgang/rules/lab'
import { Chart } from '../chart'
import { counted, percent } from '../figures'
import { t } from '../words'

const MOST_BINS = 40
/** A bar stands over its own lengths, so it reaches this far past the last of them. */
const HALF = 0.5

/** How long the fights that ended took. */
export function Length({ tally, unit }: { tally: Tally | undefined; unit: TimeUnit }) {
  const spread = tally && spreadOf(tally.lengths)
  if (!tally) return null
  if (!spread) return <p>{t('length.never')}</p>

  const bins = binsOf(tally.lengths, MOST_BINS)
  const time = (count: number) => t(`unit.${unit}`, { count })
  const percentIn = ({ fights }: Bin) => (100 * fights) / tally.fights
  const tallest = Math.max(...bins.map(percentIn))
  const [width, end] = [bins[0]?.to ?? 1, bins.at(-1)?.to ?? 1]
  return (
    <section className="lab-part">
      <h3 className="caption">{t('length.title')}</h3>
      <p>{t('length.summary', { median: time(spread.median), mostBy: time(spread.mostBy) })}</p>
      <Chart
        label={t('length.chart', { shortest: spread.shortest, longest: time(spread.longest) })}
        height={150}
        across={{ title: t(`axis.${unit}`), most: end + HALF, step: roundStep(end, 8), tick: counted }}
        up={{ most: tallest, step: roundStep(tallest, 3), tick: (value) => percent(value / 100) }}
      >
        {({ x, y }) => (
          <>
            {bins.map((bin) => (
              <rect
                key={bin.to}
                className="bin"
                x={x(bin.to - width + HALF) + 1}
                y={y(percentIn(bin))}
                width={Math.max(1, x(width) - x(0) - 2)}
                height={y(0) - y(percentIn(bin))}
              />
            ))}
            <line className="median" x1={x(spread.median)} x2={x(spread.median)} y1={y(0)} y2={y(tallest) - 5} />
            <text x={x(spread.median)} y={y(tallest) - 9} textAnchor={spread.median > 0.8 * end ? 'end' : 'middle'}>
              {t('length.half')}
            </text>
          </>
        )}
      </Chart>
      <details>
        <summary>{t('length.asTable')}</summary>
        <table className="length-table">
          <thead>
            <tr>
              <th>{t(`axis.${unit}`)}</th>
              <th>{t('fights')}</th>
            </tr>
          </thead>
          <tbody>
            {bins.map(({ from, to, fights }) => (
              <tr key={to}>
                <th scope="row">{from === to ? to : `${from}–${to}`}</th>
                <td>{counted(fights)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  )
}
