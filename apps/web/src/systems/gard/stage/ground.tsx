import type { Gauge } from '@holmgang/rules/engine'
import type { CSSProperties } from 'react'
import { t } from '../words'
import type { Mark } from './blocking'
import './ground.css'

/** From a figure's middle to the first step behind its heel, and the length of a step, in stage units. */
const HEEL = 52
const STEP = 15
const ONE_LONG_STEP = 44

const ENDS = {
  stake: (
    <g className="stake">
      <path d="M0 5v-50m0 8l-6-10m6 10l5-9" />
      <path className="ribbon" d="M0-34q10-4 18 4q-9-2-18 3z" />
    </g>
  ),
  wall: (
    <path
      className="wall"
      d="M0 8v-132h34v132zM0-14h34M0-36h34M0-58h34M0-80h34M0-102h34M20 8v-22m-7 0v-22m8 0v-22m-9 0v-22m8 0v-22m-7 0v-22"
    />
  ),
  drop: <path className="drop" d="M14-22l-9 9l3 7l-8 7l5 9l-7 22h400v-54z" />,
}

export function groundText({ now }: Gauge): string {
  return now > 0 ? t('stage.ground', { count: now }) : t('stage.noGround')
}

/** G39: a stone for each step that is left behind a fighter, and where the ground ends, a hazel stake, a wall or a drop (G46). */
export function Ground({ mark: { fighter, facing, x, depth }, among }: { mark: Mark; among: readonly Mark[] }) {
  const { ground, behind, side, status } = fighter
  if (!ground || status !== 'standing') return null
  // Those on one side share a wall or a drop, so it is drawn behind the hindmost alone.
  const isHindmost = !among.some(
    (other) =>
      other.fighter.behind &&
      other.fighter.status === 'standing' &&
      other.facing === facing &&
      (x - other.x) * facing > 0,
  )
  const step = Math.max(STEP, ONE_LONG_STEP / Math.max(1, ground.full))
  return (
    <span
      className="ground"
      data-side={side}
      style={{ '--x': x, '--depth': depth, '--facing': facing } as CSSProperties}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {Array.from({ length: ground.now }, (_, at) => HEEL + at * step).map((from) => (
          <path key={from} className="step" d={`M${from} -3h${step - 4}l3 8h${4 - step}z`} />
        ))}
        <g transform={`translate(${HEEL + ground.now * step + 4})`}>
          {behind ? isHindmost && ENDS[behind] : ENDS.stake}
        </g>
      </svg>
    </span>
  )
}

/** The same in words, in the stage's lower corners. There is room for it only in a duel. */
export function GroundNotes({ marks }: { marks: readonly Mark[] }) {
  if (marks.length !== 2) return null
  return (
    <div className="ground-notes" aria-hidden>
      {marks.map(
        ({ fighter: { id, side, ground }, facing }) =>
          ground && (
            <span key={id} data-side={side} data-facing={facing} data-none={ground.now === 0 || undefined}>
              {groundText(ground)}
            </span>
          ),
      )}
    </div>
  )
}
