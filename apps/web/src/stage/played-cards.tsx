import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { motion } from 'framer-motion'
import type { LaidCard } from '../show/cue'
import { CardFace } from './card'
import type { Seats } from './seats'
import { timing } from './timing'
import type { Staging } from './use-stage'
import './played-cards.css'

/** There is room for this many of a side's cards. */
const MOST = 5

/** Out from the middle in em and in stage widths, down in em and in stage heights, the size, and the tilt outward. */
const PLACES = {
  hand: [-2, 50, -3.4, 56, 0.42, 9],
  centre: [2.9, 0, 0, 7, 1, 5],
  breath: [2.8, 0, 0, 6, 1.07, 3],
  reading: [2.1, 0, 0, 7, 1.16, 7],
  read: [4.1, 0, 0.7, 9, 0.86, 17],
  rest: [1.55, 0, -1.2, 0, 0.56, 4],
  restRead: [1.7, 0, -1.05, 0, 0.5, 13],
} as const

type Place = keyof typeof PLACES

/** Where a side has several cards, they are smaller, and fan out from the middle. */
function transformOf(place: Place, way: number, at = 0, count = 1): string {
  const [out, wide, down, high, size, tilt] = PLACES[place]
  const shrunk = place === 'hand' ? 1 : 1 / (1 + 0.22 * (count - 1))
  const [x, y] = place === 'hand' ? [out, down + at * 0.7] : [(out + at * 3.6 * size) * shrunk, down]
  return `translate(calc(${way * x}em + ${way * wide}cqw), calc(${y}em + ${high}cqh)) scale(${size * shrunk}) rotate(${way * tilt}deg)`
}

interface PlayedCardsProps {
  fight: FightView
  staging: Staging
  among: readonly FighterId[]
  seats: Seats
}

/** Sealed cards wait by their players. Those that have turned stay in sight until the viewer has picked again. */
export function PlayedCards({ fight, staging: { spread, cue, pace }, among, seats }: PlayedCardsProps) {
  const { cards, isTurned, read } = spread
  const hasPicked =
    !cue &&
    fight.prompts.some(({ fighter, fields, answer }) => answer && fields[0]?.name === 'card' && among.includes(fighter))
  const laid = hasPicked
    ? []
    : (cards?.cards ?? []).filter(({ fighter, toward }) => among.includes(fighter) && among.includes(toward))
  const sealed = fight.waiting.filter((one) => one.sealed && one.for === 'card' && among.includes(one.fighter))

  function placeOf({ fighter, toward }: LaidCard): Place {
    const isRead = read?.reads?.some(({ by, on }) => on === fighter && by === toward)
    if (cue?.name === 'read') return isRead ? 'read' : 'reading'
    if (cue?.name === 'cards') return 'centre'
    if (cue?.name === 'breath' || cue?.name === 'flip') return 'breath'
    return isRead ? 'restRead' : 'rest'
  }

  return ([-1, 1] as const).flatMap((way) => {
    const own = laid.filter(({ fighter }) => seats.wayOf(fighter) === way).slice(0, MOST)
    const waiting = sealed.filter(({ fighter }) => seats.wayOf(fighter) === way).slice(0, MOST)
    return [
      ...waiting.map(({ fighter }, at) => (
        <motion.span
          key={fighter}
          className="played-card"
          data-lies="down"
          data-side={seats.sideOf(fighter)}
          // A stream may show a hidden tab, which is given no frames to fade it in with.
          initial={!document.hidden && { opacity: 0, transform: transformOf('hand', way, at + 4) }}
          animate={{ opacity: 1, transform: transformOf('hand', way, at) }}
          transition={timing(200)}
        >
          <span className="card-back" />
        </motion.span>
      )),
      ...own.map((each, at) => {
        const place = placeOf(each)
        return (
          <motion.span
            key={`${cards?.key} ${each.fighter} ${each.toward}`}
            className="played-card"
            data-lies={isTurned ? 'up' : 'down'}
            data-side={seats.sideOf(each.fighter)}
            data-way={way}
            data-read={place === 'read' || place === 'restRead' || undefined}
            initial={cue?.name === 'cards' && { opacity: 0.4, transform: transformOf('hand', way, at) }}
            animate={{ opacity: 1, transform: transformOf(place, way, at, own.length) }}
            transition={timing(place === 'read' || place === 'reading' ? 150 : 240, pace, { ease: 'backOut' })}
          >
            <Turning card={isTurned ? each : undefined} isLive={cue?.name === 'flip'} pace={pace} />
          </motion.span>
        )
      }),
    ]
  })
}

const HALF_TURN_MS = 120

/** The face is not on the page at all until the card turns. */
function Turning({ card, isLive, pace }: { card: LaidCard | undefined; isLive: boolean; pace: number }) {
  const edgeOn = { transform: 'scale(0, 1.1)' }
  return (
    <>
      {(!card || isLive) && (
        <motion.span
          className="card-back"
          initial={false}
          animate={card ? edgeOn : { transform: 'scale(1, 1)' }}
          transition={timing(HALF_TURN_MS, pace, { ease: 'easeIn' })}
        />
      )}
      {card && (
        <motion.span
          className="card"
          data-card={card.card}
          initial={isLive && { ...edgeOn, opacity: 0 }}
          animate={{ transform: 'scale(1, 1)', opacity: 1 }}
          transition={timing(HALF_TURN_MS, pace, { delay: HALF_TURN_MS / 1000 / pace })}
        >
          <CardFace card={card.card} />
        </motion.span>
      )}
    </>
  )
}
