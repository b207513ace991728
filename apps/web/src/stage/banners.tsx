import { signed } from '@holmgang/rules/engine/words'
import { motion } from 'framer-motion'
import type { CSSProperties } from 'react'
import { type Change, type Cue, LANDS_AT, type Banner as Words } from '../show/cue'
import { lossIn } from '../show/cues'
import type { Seats } from './seats'
import { timing } from './timing'

/** A fall's banner outlasts its show by this much. */
const FALL_LINGERS_S = 1.2

/** A few large words, for a read, a rare roll or a fall. */
export function Banner({ cue: { name, banner }, seats, pace }: { cue: Cue; seats: Seats; pace: number }) {
  if (!banner) return null
  const { text, detail, tone, fighter } = banner
  return (
    <motion.div
      className="stage-banner"
      data-tone={tone}
      data-side={seats.sideOf(fighter)}
      initial={{ opacity: 0, transform: 'scale(1.7) rotate(-7deg)' }}
      animate={{ opacity: 1, transform: `scale(1) rotate(${tone === 'blood' ? -3 : 0}deg)` }}
      exit={{ opacity: 0, transition: { duration: 0.2, delay: name === 'fall' ? FALL_LINGERS_S / pace : 0 } }}
      transition={timing(170, pace, { ease: 'backOut' })}
    >
      <b>{text}</b>
      {detail && <span>{detail}</span>}
    </motion.div>
  )
}

/** What is left of a banner that stays. */
export function Note({ banner: { text, tone, fighter }, seats }: { banner: Words; seats: Seats }) {
  return (
    <span className="stage-note" data-tone={tone} data-side={seats.sideOf(fighter)}>
      {text}
    </span>
  )
}

/** A loss of this many points is written twice as large as the least. */
const HEAVY = 20

interface ChangesProps {
  cue: Cue
  change: Change
  place: number | undefined
  pace: number
}

/** Numbers that leap from a fighter as the blow lands, the larger the harder it was. */
export function Changes({ cue, change, place, pace }: ChangesProps) {
  const { guard, body, dealt } = change
  const isNothing = !(guard || body || dealt)
  if (place === undefined || (isNothing && cue.name !== 'blow')) return null
  const size = 1 + Math.min(1.4, Math.max(0, lossIn(change)) / HEAVY)
  const delay = cue.name === 'blow' ? (cue.ms * LANDS_AT) / 1000 / pace : 0
  return (
    <motion.b
      className="changes"
      data-cause={cue.name}
      style={{ '--place': place, '--size': size } as CSSProperties}
      initial={{ opacity: 0, transform: 'translateY(60%) scale(0.3)' }}
      animate={{ opacity: 1, transform: 'translateY(0%) scale(1)' }}
      exit={{ opacity: 0, transition: { duration: 0.4, delay: 0.9 } }}
      transition={timing(220, pace, { delay, ease: 'backOut' })}
    >
      {!!guard && <span className="to-guard">{signed(guard)}</span>}
      {!!body && <span className="to-body">{signed(body)}</span>}
      {isNothing ? 0 : !!dealt && dealt}
    </motion.b>
  )
}
