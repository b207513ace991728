import { signed } from '@holmgang/rules/engine/words'
import { motion } from 'framer-motion'
import type { CSSProperties } from 'react'
import type { DieFace, Throw } from '../show/cue'
import { t } from '../show/words'
import type { Seats } from './seats'
import { timing } from './timing'
import type { Staging } from './use-stage'
import './rolls.css'

/** The log has the faces that there is no room for. */
const MOST_FACES = 6
const TUMBLE_MS = 280

/** The latest dice against their targets, each in its roller's corner. */
export function Rolls({ staging: { spread, cue, pace }, seats }: { staging: Staging; seats: Seats }) {
  const { thrown, dice, damage } = spread
  return ([-1, 1] as const).map((way) => {
    const isHere = (roll: Throw | undefined): roll is Throw => !!roll && seats.wayOf(roll.fighter) === way
    const roll = dice?.throws?.find(isHere)
    const dealt = damage?.damage
    return (
      <div key={way} className="rolls" data-way={way}>
        {roll && (
          <Roll key={thrown?.key} roll={roll} seats={seats} pace={cue === dice && !roll.isOld ? pace : undefined} />
        )}
        {isHere(dealt) && <Roll key="damage" roll={dealt} seats={seats} pace={cue === damage ? pace : undefined} />}
      </div>
    )
  })
}

interface RollProps {
  roll: Throw
  seats: Seats
  /** Left out for dice that lie still. */
  pace: number | undefined
}

function Roll({ roll: { fighter, title, faces, needs, total, passed, verdict }, seats, pace }: RollProps) {
  const [first] = faces
  const landed = {
    initial: !!pace && { opacity: 0 },
    animate: { opacity: 1 },
    transition: timing(80, pace, { delay: TUMBLE_MS / 1000 / (pace ?? 1) }),
  }
  return (
    <div
      className="roll"
      data-side={seats.sideOf(fighter)}
      data-passed={passed}
      data-several={faces.length > 1 || undefined}
    >
      <b className="roll-title">{title}</b>
      <span className="roll-faces">
        {[...faces.slice(0, MOST_FACES).entries()].map(([place, die]) => (
          <Tumbling key={place} die={die} pace={pace} />
        ))}
        {faces.length > MOST_FACES && '…'}
      </span>
      {first && needs !== undefined && (
        <>
          <span
            className="roll-scale"
            style={{ '--needs': needs / first.sides, '--face': (first.face - 0.5) / first.sides } as CSSProperties}
          >
            <motion.span {...landed} />
          </span>
          <span className="roll-needs">{t('needs', { needs })}</span>
        </>
      )}
      {(verdict || total !== undefined || needs !== undefined) && (
        <span className="roll-result">
          {needs !== undefined && <small className="roll-target">≤ {needs}</small>}
          {total !== undefined && <motion.span {...landed}>= {total < 0 ? signed(total) : total}</motion.span>}
          {verdict && <motion.b {...landed}>{verdict}</motion.b>}
        </span>
      )}
    </div>
  )
}

function Tumbling({ die: { face, sides, step, goesOn }, pace }: { die: DieFace; pace: number | undefined }) {
  return (
    <motion.span
      className="tumbling"
      data-extra={step > 0 || undefined}
      data-goes-on={goesOn || undefined}
      initial={!!pace && { opacity: 0, transform: 'translateY(-70%) rotate(-320deg) scale(0.4)' }}
      animate={{ opacity: 1, transform: `translateY(0%) rotate(${(face % 5) * 4 - 8}deg) scale(1)` }}
      transition={timing(TUMBLE_MS, pace, { ease: 'backOut' })}
    >
      <svg viewBox="-58 -58 116 116" aria-hidden="true">
        {(sides === 20 ? D20 : sides === 6 ? D6 : D10).map(([shade, d]) => (
          <path key={d} d={d} style={{ '--shade': `${shade}%` } as CSSProperties} />
        ))}
        <text y={face > 99 ? 13 : 17} fontSize={face > 99 ? 38 : 50}>
          {face}
        </text>
      </svg>
    </motion.span>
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
