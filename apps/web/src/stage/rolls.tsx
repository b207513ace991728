import { signed } from '@holmgang/rules/engine'
import type { CSSProperties } from 'react'
import type { Cue, DieFace, Throw } from '../contract/cue'
import { t } from '../show/words'
import type { Seats } from './layout'
import { between, Timed } from './timed'
import { type Staging, type Stay, staysOf } from './use-stage'
import './rolls.css'

/** The log has the faces that there is no room for. */
const MOST_FACES = 6
const TUMBLE_MS = 280

const clears = ({ cards, name }: Cue) => !!cards || name === 'dice'

/** The latest dice against their targets, each in its roller's corner, with the damage under them. */
export function Rolls({ staging, seats }: { staging: Staging; seats: Seats }) {
  const rows = [staysOf(staging, ({ throws }) => throws, clears), staysOf(staging, ({ damage }) => damage, clears)]
  return ([-1, 1] as const).map((way) => (
    <div key={way} className="rolls" data-way={way}>
      {rows.flatMap((stays, row) =>
        stays.map((stay) => {
          const roll = [stay.thing].flat().find(({ fighter }) => seats.wayOf(fighter) === way)
          return roll && <Roll key={stay.key} roll={roll} stay={stay} row={row + 1} seats={seats} />
        }),
      )}
    </div>
  ))
}

interface RollProps {
  roll: Throw
  stay: Stay<unknown>
  row: number
  seats: Seats
}

function Roll({ roll, stay: { times, until }, row, seats }: RollProps) {
  const { fighter, title, faces, needs, total, passed, verdict, isOld } = roll
  const [first] = faces
  const thrownAt = (step: number) => (isOld ? undefined : (times[step] ?? times.at(-1)))
  const last = thrownAt(Math.max(...faces.map(({ step }) => step), verdict ? times.length : 0))
  const landed = between(last === undefined ? undefined : last + TUMBLE_MS)
  return (
    <Timed
      className="roll"
      data-side={seats.sideOf(fighter)}
      data-passed={passed}
      data-several={faces.length > 1 || undefined}
      data-row={row}
      opacity={between(times[0], until)}
    >
      <b className="roll-title">{title}</b>
      <span className="roll-faces">
        {[...faces.slice(0, MOST_FACES).entries()].map(([place, die]) => (
          <Tumbling key={place} die={die} at={thrownAt(die.step)} />
        ))}
        {faces.length > MOST_FACES && '…'}
      </span>
      {first && needs !== undefined && (
        <>
          <span
            className="roll-scale"
            style={{ '--needs': needs / first.sides, '--face': (first.face - 0.5) / first.sides } as CSSProperties}
          />
          <span className="roll-needs">{t('needs', { needs })}</span>
        </>
      )}
      {(verdict || total !== undefined || needs !== undefined) && (
        <Timed className="roll-result" opacity={landed}>
          {needs !== undefined && <small className="roll-target">≤ {needs}</small>}
          {total !== undefined && <span>= {total < 0 ? signed(total) : total}</span>}
          {verdict && <b>{verdict}</b>}
        </Timed>
      )}
    </Timed>
  )
}

function Tumbling({ die: { face, sides, goesOn }, at }: { die: DieFace; at: number | undefined }) {
  const lying = `translateY(0%) rotate(${(face % 5) * 4 - 8}deg) scale(1)`
  return (
    <Timed
      className="tumbling"
      data-goes-on={goesOn || undefined}
      transform={
        at === undefined
          ? [[0, lying]]
          : [
              [at, 'translateY(-70%) rotate(-320deg) scale(0)'],
              [at + TUMBLE_MS, lying],
            ]
      }
    >
      <svg viewBox="-58 -58 116 116" aria-hidden="true">
        {(sides === 20 ? D20 : sides === 6 ? D6 : D10).map(([shade, d]) => (
          <path key={d} d={d} style={{ '--shade': `${shade}%` } as CSSProperties} />
        ))}
        <text y={face > 99 ? 13 : 17} fontSize={face > 99 ? 38 : 50}>
          {face}
        </text>
      </svg>
    </Timed>
  )
}

/** Each facet, after the outline, with how much of the side's colour it has. */
const D20 = [
  [62, 'M0-56L48-28V28L0 56L-48 28V-28Z'],
  [88, 'M0-56L48-28L0-42ZM0-56L-48-28L0-42Z'],
  [78, 'M48-28L38 22L0-42Z'],
  [45, 'M0 56L38 22H-38ZM-48 28L0 56L-38 22Z'],
  [100, 'M0-42L38 22H-38Z'],
] as const
const D10 = [
  [62, 'M0-56L54-4L46 24L0 54L-46 24L-54-4Z'],
  [45, 'M0 54L46 24L36 18L0 38L-36 18L-46 24Z'],
  [100, 'M0-56L36 18L0 38L-36 18Z'],
] as const
const D6 = [
  [55, 'M-36-48H36Q48-48 48-36V36Q48 48 36 48H-36Q-48 48-48 36V-36Q-48-48-36-48Z'],
  [100, 'M-32-42H32Q42-42 42-32V26Q42 36 32 36H-32Q-42 36-42 26V-32Q-42-42-32-42Z'],
] as const
