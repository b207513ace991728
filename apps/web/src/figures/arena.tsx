import { memo, type ReactNode, useId } from 'react'
import './arena.css'

interface ArenaProps {
  /** What the picture shows, in words. */
  label: string
  /** Figures, in stage units. The origin is on the ground, in the middle. */
  children: ReactNode
  /** What lies over the picture, such as cards and dice. */
  overlay?: ReactNode
  /** Steps back, to take in a crowd. */
  wide?: boolean
  /** The crowd raises its arms. */
  cheering?: boolean
}

const STARS = Array.from(
  { length: 60 },
  (_, n) => `M${((n * 397) % 1500) - 750} ${-150 - ((n * n * 53) % 330)}h0`,
).join('')

/** The islet where duels are fought: a fjord at night, and a ground marked out by hazel poles and fire. */
export function Arena({ label, children, overlay, wide }: ArenaProps) {
  const frame = { viewBox: wide ? '-390 -250 780 272' : '-280 -222 560 244', preserveAspectRatio: 'xMidYMax meet' }
  return (
    <div className="arena firelit">
      <svg {...frame} className="scenery" aria-hidden="true">
        <Scenery />
      </svg>
      <svg {...frame} className="cast" role="img" aria-label={label}>
        {children}
      </svg>
      {overlay}
    </div>
  )
}

/** The scenery alone, to fill the positioned element that it is in. */
export function Backdrop(_: Pick<ArenaProps, 'cheering'>) {
  return (
    <div className="arena backdrop" style={{ position: 'absolute', inset: 0 }}>
      <svg viewBox="-390 -250 780 272" preserveAspectRatio="xMidYMax meet" className="scenery" aria-hidden="true">
        <Scenery />
      </svg>
    </div>
  )
}

const Scenery = memo(() => {
  const id = useId()
  return (
    <>
      <radialGradient id={id}>
        <stop offset="0" stopColor="#f29b3c" stopOpacity=".34" />
        <stop offset="1" stopColor="#f29b3c" stopOpacity="0" />
      </radialGradient>
      <path className="stars" d={STARS} />
      <path
        className="fells"
        d="M-1500-40l500-110l240 50l170-84l110 58l70-36l96 70l64-38l110 66l70-14l70 28l90-40l50 14l96-82l70 50l60-26l110 64l140-70l220 70l664 30v40h-3000z"
      />
      <path
        className="shore"
        d="M-1500-30l800-50l220 22l130-34l150 44l110 12h210l120-26l110-30l170 40l980 22v40h-3000z"
      />
      <path className="fjord" d="M-1500-36h3000v40h-3000z" />
      <path className="ripples" d="M-150-29h60m30 6h110m40-7h50m-400 8h50m440 0h70" />
      <path className="turf" d="M-1500-4q1500-24 3000 0v60h-3000z" />
      <ellipse cy={-20} rx={380} ry={170} fill={`url(#${id})`} />
      <path className="hazel" d="M-258-84q129 34 258 30q129 4 258-30" />
      {[-258, 258].map((x) => (
        <Torch key={x} x={x} glow={id} />
      ))}
    </>
  )
})

function Torch({ x, glow }: { x: number; glow: string }) {
  return (
    <g transform={`translate(${x} -104)`}>
      <circle cy={-10} r={70} fill={`url(#${glow})`} />
      <path className="pole" d="M-2 0h4l1 94h-6zM-7-3h14l-4 10h-6z" />
      <path className="flame" d="M0-2q-12-4-7-16q2 3 4 3q-2-10 5-17q0 8 5 14q5 12-7 16z" />
      <path className="ember" d="M0-2q-6-3-3-9l4-6q7 11-1 15z" />
    </g>
  )
}
