import type { FighterId } from '@holmgang/rules'
import type { ReactNode } from 'react'
import type { KeyedCue, LaidCard } from '../contract/cue'
import { CardFace } from './card'
import type { Seats } from './layout'
import { between, Timed, type Track } from './timed'
import { type Staging, staysOf } from './use-stage'
import './played-cards.css'

/** There is room for this many of a side's cards. */
const MOST = 5

/** Out from the middle in em and in stage widths, down in em and in stage heights, the size, and the tilt outward. */
const PLACES = {
  // Below the last round's dice, which are still up when the next card is laid.
  hand: [-2, 50, -3.4, 76, 0.42, 9],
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

const WAYS = [-1, 1] as const

/** Sealed cards wait face down by their players. */
export function SealedCards({ fighters, seats }: { fighters: readonly FighterId[]; seats: Seats }) {
  return WAYS.flatMap((way) =>
    fighters
      .filter((fighter) => seats.wayOf(fighter) === way)
      .slice(0, MOST)
      .map((fighter, at) => (
        <span
          key={fighter}
          className="played-card"
          data-lies="down"
          data-side={seats.sideOf(fighter)}
          style={{ transform: transformOf('hand', way, at) }}
        >
          <span className="card-back" />
        </span>
      )),
  )
}

const MOVE_MS = 220
const STRIKE_MS = 150
const HALF_TURN_MS = 120

interface LaidCardsProps {
  staging: Staging
  among: readonly FighterId[]
  seats: Seats
}

/** The cards of a reveal: from the hand to the centre, over, and up out of the way. */
export function LaidCards({ staging, among, seats }: LaidCardsProps) {
  const all = [...staging.past, ...staging.cues]
  return staysOf(
    staging,
    (cue) => cue.cards && cue,
    () => false,
  ).flatMap(({ key, thing: laying, times: [from], until }) => {
    const rest = all.slice(all.indexOf(laying) + 1)
    const ends = rest.findIndex(({ name }) => !['breath', 'flip', 'read'].includes(name))
    const [breath, flip, read] = ends < 0 ? rest : rest.slice(0, ends)
    const laid = (laying.cards ?? []).filter(({ fighter, toward }) => among.includes(fighter) && among.includes(toward))

    return WAYS.flatMap((way) => {
      const own = laid.filter(({ fighter }) => seats.wayOf(fighter) === way).slice(0, MOST)
      return own.map((card, at) => {
        const isRead = !!read?.reads?.some(({ by, on }) => on === card.fighter && by === card.toward)
        const path = pathOf(laying, breath, flip, read, isRead).map(
          ([time, place]) => [time, transformOf(place, way, at, own.length)] as const,
        )
        const isLive = from !== undefined
        return (
          <Timed
            key={`${key} ${card.fighter} ${card.toward}`}
            className="played-card"
            data-lies="up"
            data-side={seats.sideOf(card.fighter)}
            data-way={way}
            opacity={between(from, until)}
            transform={isLive ? path : path.slice(-1)}
          >
            <Turning card={card} at={isLive ? flip?.at : undefined}>
              {isRead && <Timed className="card-shade" opacity={between(isLive ? read?.at : undefined)} />}
            </Turning>
          </Timed>
        )
      })
    })
  })
}

function pathOf(
  laying: KeyedCue,
  breath = laying,
  flip = breath,
  read: KeyedCue | undefined,
  isRead: boolean,
): Track<Place> {
  const last = read ?? flip
  const [lying, end] = [read ? (isRead ? 'read' : 'reading') : 'breath', last.at + last.ms] as const
  const struck: Track<Place> = read
    ? [
        [read.at, 'breath'],
        [read.at + Math.min(STRIKE_MS, read.ms), lying],
      ]
    : []
  return [
    [laying.at, 'hand'],
    [breath.at, 'centre'],
    [flip.at, 'breath'],
    ...struck,
    [end, lying],
    [end + MOVE_MS, isRead ? 'restRead' : 'rest'],
  ]
}

const [FLAT, EDGE_ON] = ['scale(1, 1)', 'scale(0, 1.1)']

/** With no time, it has turned already. */
function Turning({ card: { card }, at, children }: { card: LaidCard; at: number | undefined; children: ReactNode }) {
  const face = (
    <>
      <CardFace card={card} />
      {children}
    </>
  )
  if (at === undefined)
    return (
      <span className="card" data-card={card}>
        {face}
      </span>
    )
  const half = at + HALF_TURN_MS
  return (
    <>
      <Timed
        className="card-back"
        transform={[
          [half - HALF_TURN_MS, FLAT],
          [half, EDGE_ON],
        ]}
      />
      <Timed
        className="card"
        data-card={card}
        opacity={between(at)}
        transform={[
          [half, EDGE_ON],
          [half + HALF_TURN_MS, FLAT],
        ]}
      >
        {face}
      </Timed>
    </>
  )
}
