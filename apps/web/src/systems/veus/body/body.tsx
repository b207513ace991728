import type { Gauge } from '@holmgang/rules/engine'
import type { FighterView } from '@holmgang/rules/veus'
import { PARTS, type Part } from '@holmgang/rules/veus'
import type { ReactNode } from 'react'
import { t as app } from '../../../words'
import { t } from '../words'
import { HEIGHT, SHAPES, WIDTH } from './shapes'
import './body.css'

interface BodyProps {
  fighter: Pick<FighterView, 'name' | 'side' | 'bars' | 'known'>
  /** The parts that a blow can land on, as it is aimed now. */
  lit?: readonly Part[]
  aimed?: string | undefined
  struck?: Part | undefined
  /** With this, each part is a button. */
  onAim?(part: Part): void
  children?: ReactNode
}

const EMPTY: Gauge = { now: 0, full: 1 }
const percent = (length: number, whole: number) => `${(length * 100) / whole}%`

/** V11, V12: a figure whose parts drain as they are hurt, each with its points, or its fifths under a veil. */
export function Body({ fighter: { name, side, bars, known }, lit, aimed, struck, onAim, children }: BodyProps) {
  return (
    <fieldset className="body-diagram" data-side={side} aria-label={t('body.of', { name })}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {PARTS.map((part) => {
          const { path, mirrored } = SHAPES[part]
          const { now, full } = bars[part] ?? EMPTY
          return (
            <g
              key={part}
              transform={mirrored ? `matrix(-1 0 0 1 ${WIDTH} 0)` : undefined}
              data-dim={(lit && !lit.includes(part)) || undefined}
            >
              <path className="lost" d={path} />
              <path className="left" d={path} style={{ clipPath: `inset(${percent(full - now, full)} 0 0)` }} />
              {part === struck && <path className="struck" d={path} />}
              {part === aimed && <path className="aimed" d={path} />}
            </g>
          )
        })}
      </svg>
      {PARTS.map((part) => {
        const [x, y, width, height] = SHAPES[part].box
        const { now, full } = bars[part] ?? EMPTY
        const points = known ? t('body.points', { now, full }) : app('fifths', { now })
        const place = {
          className: 'body-part',
          'aria-label': `${t(`track.${part}`)}, ${now > 0 ? points : t('body.spent')}`,
          style: {
            left: percent(x, WIDTH),
            top: percent(y, HEIGHT),
            width: percent(width, WIDTH),
            height: percent(height, HEIGHT),
          },
        }
        const count = now === 0 ? '✕' : known ? now : `${now}/${full}`
        return onAim ? (
          <button key={part} type="button" aria-pressed={part === aimed} onClick={() => onAim(part)} {...place}>
            <b>{count}</b>
          </button>
        ) : (
          <span key={part} role="img" {...place}>
            <b>{count}</b>
          </span>
        )
      })}
      {children}
    </fieldset>
  )
}
