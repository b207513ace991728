import type { FrameFighter } from '@holmgang/protocol'
import type { Gauge } from '@holmgang/rules/engine'
import { type PointerEvent, useMemo } from 'react'
import { t as common } from '../../words'
import { courseOf, pathOf } from './course'
import type { Reel } from './reel'
import { t } from './words'
import './chart.css'

const FIFTHS = 'M0 20H100M0 40H100M0 60H100M0 80H100'

function plotOf({ stops, tally }: Reel, fighter: FrameFighter) {
  const bars = stops.map(({ frame }) => tally.barsOf(frame.scene, fighter.id))
  const lines = tally.tracks.flatMap((track, at) => {
    const course = courseOf(bars.map((each) => each[at]))
    const [first] = course
    if (!first) return []
    const isRough = !!fighter.rough && !track.worded
    const word = (bar: Gauge) =>
      track.worded?.(bar) ??
      (isRough ? common('fifths', { ...bar }) : t('chart.of', { ...bar, now: Math.max(0, bar.now) }))
    const lowest = course.reduce((least, one) => (one.bar.now < least.bar.now ? one : least))
    const ends = { first: word(first.bar), lowest: word(lowest.bar), last: word((course.at(-1) ?? first).bar) }
    const description = t('chart.course', { track: track.label, ...ends })
    const from = (100 * first.place) / Math.max(1, stops.length - 1)
    return { track, course, isRough, word, description, from, path: pathOf(course, stops.length - 1) }
  })
  return lines.length > 0 ? { fighter, lines } : []
}

/** Each fighter's bars through the fight, with a mark at the place that is on the stage. */
export function Chart({ reel, place, onPick }: { reel: Reel; place: number; onPick(place: number): void }) {
  const plots = useMemo(() => reel.cast.flatMap((fighter) => plotOf(reel, fighter)), [reel])
  const end = reel.stops.length - 1
  // A short cut for a pointer. The slider does the same for everyone.
  const pick = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect()
    onPick(Math.round(((clientX - left) / width) * end))
  }

  return (
    <section className="replay-chart stack">
      <h2 className="caption">{t('chart.title')}</h2>
      {plots.length === 0 && <p className="muted">{t('chart.nothing')}</p>}
      {plots.map(({ fighter: { id, name, side }, lines }) => (
        <figure key={id} data-side={side}>
          <figcaption>
            <span className="name">{name}</span>
            {lines.map(({ track: { label, tone }, course, isRough, word }) => {
              const bar = course.findLast((one) => one.place <= place)?.bar
              return (
                <span key={label} className="chart-key" data-tone={tone}>
                  {label} <b>{bar && !isRough && word(bar)}</b>
                </span>
              )
            })}
            {lines.some(({ isRough }) => isRough) && <span className="mark">{t('chart.rough')}</span>}
          </figcaption>
          <svg
            role="img"
            aria-label={`${name}. ${lines.map(({ description }) => description).join(' ')}`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            onPointerUp={pick}
          >
            {lines.some(({ isRough }) => isRough) && <path className="chart-grid" d={FIFTHS} />}
            {lines.toReversed().map(({ track: { label, tone }, path, from }) => (
              <g key={label} data-tone={tone}>
                <path className="chart-area" d={`${path}V100H${from}Z`} />
                <path className="chart-line" d={path} />
              </g>
            ))}
            <path className="chart-now" d={`M${end > 0 ? (100 * place) / end : 0} -6V106`} />
          </svg>
        </figure>
      ))}
    </section>
  )
}
