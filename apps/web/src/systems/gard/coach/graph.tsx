import type { Side } from '@holmgang/rules'
import type { ReviewedRound } from '@holmgang/rules/gard/coach'
import type { CSSProperties } from 'react'
import { percentOf } from '../../../words/formats'
import { t as gard } from '../words'
import { momentText, pointsOf, pointsText } from './sentences'
import { t } from './words'

interface GraphProps {
  rounds: readonly ReviewedRound[]
  side: Side
  /** The places of the rounds to number. */
  marks: readonly number[]
}

const CAUSES = ['choices', 'dice'] as const

/** One side's chance of winning. Each round is two strokes: what the choices did, and then what the dice did. */
export function Graph({ rounds: heroes, side, marks }: GraphProps) {
  const turned = (round: ReviewedRound) => ({
    ...round,
    before: 1 - round.before,
    choices: -round.choices,
    dice: -round.dice,
  })
  const rounds = side === 'heroes' ? heroes : heroes.map(turned)
  const strokeOf = ({ before, choices, dice }: ReviewedRound, at: number) => ({
    choices: `M${at} ${1 - before}l0.5 ${-choices}`,
    dice: `M${at + 0.5} ${1 - before - choices}l0.5 ${-dice}`,
  })
  const bouts = [...rounds.entries()].filter(([at, { bout }]) => bout && bout !== rounds[at - 1]?.bout)
  const placed = (at: number, chance = 0) => ({ '--x': at / rounds.length, '--y': chance }) as CSSProperties

  return (
    <figure className="review-graph">
      <figcaption className="caption">{t('graph.title')}</figcaption>
      <div aria-hidden="true">
        <svg viewBox={`0 0 ${rounds.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path
            className="rule"
            d={`M0 0.5H${rounds.length}${bouts
              .slice(1)
              .map(([at]) => `M${at} 0V1`)
              .join('')}`}
          />
          {CAUSES.map((cause) => (
            <path key={cause} data-cause={cause} d={rounds.map((round, at) => strokeOf(round, at)[cause]).join('')} />
          ))}
        </svg>
        {[0, 0.5, 1].map((chance) => (
          <small key={chance} className="tick" style={placed(0, chance)}>
            {percentOf(chance)}
          </small>
        ))}
        {bouts.map(([at, { bout = 1 }]) => (
          <small key={bout} className="bout" style={placed(at)}>
            {gard('bout', { bout })}
          </small>
        ))}
        {[...marks.entries()].map(([place, at]) => (
          <b key={place} style={placed(at, rounds[at]?.before)}>
            {place + 1}
          </b>
        ))}
      </div>
      <dl>
        {CAUSES.map((cause) => (
          <div key={cause} data-cause={cause}>
            <dt>{t(`graph.${cause}`)}</dt>
            <dd>{pointsText(rounds.reduce((sum, round) => sum + round[cause], 0))}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary className="muted">{t('graph.rounds')}</summary>
        <p className="muted">{t('graph.about')}</p>
        <table>
          <thead>
            <tr>
              <td />
              {(['before', ...CAUSES] as const).map((column) => (
                <th key={column}>{t(`graph.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rounds.entries()].map(([at, round]) => (
              <tr key={at}>
                <th>{momentText(round)}</th>
                <td>{percentOf(round.before)}</td>
                <td>{pointsOf(round.choices)}</td>
                <td>{pointsOf(round.dice)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  )
}
