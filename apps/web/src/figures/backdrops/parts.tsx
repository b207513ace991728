import { Flame } from '../gear/flame'
import { oval, type Point, placed, point, polygon, seeded, times } from '../geometry'
import { Line } from '../paint'

// Scenery is in stage units, and runs on far past the view box, to fill a stage of any shape.

export const EDGE = 1800
const ZENITH = -1200

export interface SceneProps {
  cheering: boolean
}

/** One path of many small shapes, which lie the same way every time. */
export function strewn(seed: string, count: number, draw: (random: () => number, index: number) => string): string {
  const random = seeded(seed)
  return times(count, (index) => draw(random, index)).join('')
}

/** A place across the stage, more often near the middle, where every screen sees it. */
export const across = (random: () => number) => Math.round((random() - 0.5) * (random() < 0.6 ? 900 : 2000))

/** All that lies below a height. */
export function Land({ from, fill, swell = 0 }: { from: number; fill: string; swell?: number }) {
  return <path d={`M${-EDGE} ${from}H-500q500 ${-2 * swell} 1000 0H${EDGE}V200H${-EDGE}Z`} fill={fill} />
}

/** Bands of colour, from overhead down to the horizon. */
export function Sky({ colours }: { colours: readonly string[] }) {
  return colours.map((fill, band) => {
    const top = band === 0 ? ZENITH : -290 + band * 34
    return <path key={fill} d={`M${-EDGE} ${top}q150-14 300 0${'t300 0'.repeat(11)}V0H${-EDGE}Z`} fill={fill} />
  })
}

export function Stars({ colour }: { colour: string }) {
  return (
    <Line
      d={strewn('stars', 110, (random) => `M${across(random)} ${Math.round(-165 - random() ** 2 * 420)}h0`)}
      colour={colour}
      width={1.4}
    />
  )
}

/** Discs within discs, for a glow with no gradient in it. */
export function Halo({
  at,
  radii,
  fill,
  opacity,
}: {
  at: Point
  radii: readonly number[]
  fill: string
  opacity: number
}) {
  return radii.map((radius) => <path key={radius} d={oval(...at, radius)} fill={fill} fillOpacity={opacity} />)
}

interface RidgeProps {
  foot: number
  height: number
  step: number
  fill: string
  /** For the slopes that catch the light. */
  lit?: string
}

/** Mountains that part in the middle, behind the fighters. */
export function Ridge({ foot, height, step, fill, lit }: RidgeProps) {
  const random = seeded(fill)
  const corners = times(Math.ceil((2 * EDGE) / step) + 1, (corner) => {
    const x = -EDGE + (corner + random() * 0.5) * step
    const swell = 0.28 + Math.min(1, Math.abs(x) / 300) ** 1.3
    return point(x, foot - height * swell * (corner % 2 ? 0.72 + random() * 0.35 : 0.3 + random() * 0.25))
  })
  const slopes = corners.flatMap(([x, y], corner) => {
    const next = corners[corner + 1]
    const drop = (foot - y) * 0.3
    return corner % 2 && next
      ? polygon([
          [x, y],
          next,
          point(x + (next[0] - x) * 0.4, next[1] + drop * 0.3),
          point(x + 4, y + drop * 1.2),
          point(x - 5, y + drop),
        ])
      : []
  })
  return (
    <>
      <path d={polygon([[-EDGE, foot + 1], ...corners, [EDGE, foot + 1]])} fill={fill} />
      {lit && <path d={slopes.join('')} fill={lit} />}
    </>
  )
}

const PINE = [
  [0, -100],
  [9, -76],
  [4, -77],
  [16, -52],
  [8, -54],
  [22, -28],
  [12, -30],
  [27, -8],
  [3, -8],
  [3, 4],
] as const

export function pine(x: number, foot: number, height: number): string {
  const half = (side: number) =>
    PINE.map(([out, up]) => point(x + (side * out * height) / 100, foot + (up * height) / 100))
  return polygon([...half(1), ...half(-1).reverse()])
}

/** The trodden ground where the fight is, in rings from the outermost. */
export function Ring({ colours, litter }: { colours: readonly string[]; litter: string }) {
  const stones = strewn('stones', 46, (random) =>
    oval(across(random), Math.round(random() * 52 - 22), 2 + Math.round(random() * 4), 1.2),
  )
  return (
    <>
      {colours.map((fill, ring) => (
        <path key={fill} d={oval(0, 0, 330 - ring * 78, 27 - ring * 6)} fill={fill} />
      ))}
      <path d={stones} fill={litter} />
    </>
  )
}

/** Onlookers to either side, as shadows. */
export function Crowd({ cheering, fills }: SceneProps & { fills: readonly [string, string] }) {
  return times(44, (index) => {
    const place = Math.floor(index / 2)
    const x = (index % 2 ? 1 : -1) * (178 + place * 15 + (place % 3) * 2)
    const fill = fills[place % 2]
    const [hasSpear, hasShield] = [place % 4 === 1, place % 4 === 2]
    const gear = `${place % 3 === 0 ? 'M-9-65L0-80L9-65Z' : ''}${hasSpear ? 'M16 0V-96h-2l3-14l3 14h-2V0Z' : ''}`
    return (
      <g key={index} transform={placed([x, -24 + (place % 2) * 3], 0, 0.46 + ((place * 7) % 5) * 0.025)} fill={fill}>
        <path d={`M-15 0L-13-44Q-12-55-4-57H4Q12-55 13-44L15 0Z${oval(0, -64, 8)}`} />
        <path d={gear + (hasShield ? oval(9, -32, 14) : '')} />
        {cheering && (
          <Line d={`M-10-50L-19-64L-20-84${hasSpear ? '' : 'M10-50L19-64V-86'}`} colour={fill ?? ''} width={6} />
        )}
      </g>
    )
  })
}

export function Fire({ at, size }: { at: Point; size: number }) {
  return (
    <g transform={placed(at, 0, size)}>
      <Halo at={[0, -20]} radii={[66, 42]} fill="#f59a3a" opacity={0.12} />
      <Flame />
      <Line d="M9-60h0M-7-74h0" colour="#f2b450" width={2.8} />
    </g>
  )
}

export function Torches() {
  return [-262, 262].map((x) => (
    <g key={x}>
      <Fire at={[x, -116]} size={0.62} />
      <path d={`M${x - 2}-14v-92l-6-12h16l-6 12v92Z`} fill="#1c130e" />
    </g>
  ))
}
